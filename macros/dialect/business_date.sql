{% macro business_date(moment) -%}
    {%- set zone = var('business_time_zone') -%}
    {%- if zone is not string or not modules.re.fullmatch('[A-Za-z][A-Za-z0-9_/+-]*', zone) -%}
        {%- do refuse('business_time_zone must be an IANA name such as America/Los_Angeles, not ' ~ zone ~ '.') -%}
    {%- endif -%}
    {{ return('cast(' ~ moment ~ ' as date)' if zone == 'UTC' else adapter.dispatch('business_date', 'thelook')(moment, zone)) }}
{%- endmacro %}

{% macro default__business_date(moment, zone) -%}
    cast(timezone('{{ zone }}', timezone('UTC', {{ moment }})) as date)
{%- endmacro %}

{% macro bigquery__business_date(moment, zone) -%}
    date({{ moment }}, '{{ zone }}')
{%- endmacro %}
