models:
  - name: period_funnels
    description: >-
      The dashboards' visit figures, for each period that has a visit. Periods overlap, so never add rows up.
    config:
      access: protected
    data_tests:
      - unique_grain:
          name: period_funnels_keep_their_grain
          arguments:
            columns: [period_choice, comparison]
          config: {tags: [not_nightly]}
    columns:
      - name: period_choice
        description: "{{ doc('period_choice') }}"
        data_type: string
      - name: comparison
        description: "{{ doc('comparison') }}"
        data_type: string
      - name: first_date
        description: "{{ doc('period_first_date') }}"
        data_type: date
      - name: is_trend_month
        description: "{{ doc('is_trend_month') }}"
        data_type: boolean
      - name: session_count
        description: "{{ doc('period_metric') }}"
        data_type: int64
      - name: product_sessions
        description: "Visits that viewed a product."
        data_type: int64
      - name: cart_sessions
        description: "{{ doc('period_metric') }}"
        data_type: int64
      - name: purchase_sessions
        description: "{{ doc('period_metric') }}"
        data_type: int64
      - name: conversion_rate
        description: "{{ doc('period_metric') }}"
        data_type: &float "{{ var('float_type')[target.type] }}"
