# The first page of `make explore`. It lists whichever boards are in this folder.
title: Dashboards
text: |
  Each board opens on the latest full month, and has filters for period, country, category and channel.

  {% for board in siblings if board.name not in ["index.yml", "meta.yml"] %}
  - [{{ board.name | replace(".yml", "") | capitalize }}]({{ board.url }})
  {% endfor %}

variables:
  period: {visible: false}
  country: {visible: false}
  category: {visible: false}
  channel: {visible: false}
