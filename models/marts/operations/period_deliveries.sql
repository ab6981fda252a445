{{ config(materialized='view') }}

with
    shipments as (
        select * from {{ ref('shipments') }}
    )

    , sales_lines as (
        select * from {{ ref('sales_lines') }}
    )

    , centers as (
        select * from {{ ref('distribution_centers') }}
    )

    , periods as (
        select * from {{ ref('reporting_periods') }}
    )

    , period_shipments as (
        select
            periods.*
            , sales_lines.country
            , sales_lines.category
            , sales_lines.channel
            , shipments.distance_km

            /* Whole numbers add up alike in any order, so a mean is the same in every run. */
            , round(shipments.hours_to_ship * 3600000) as milliseconds_to_ship
            , round(shipments.hours_to_deliver * 3600000) as milliseconds_to_deliver
            , coalesce(centers.distribution_center_name, 'Unknown') as center
        from shipments
        inner join sales_lines on shipments.order_item_id = sales_lines.order_item_id
        left join centers on shipments.distribution_center_id = centers.distribution_center_id
        cross join periods
        where shipments.shipped_date between periods.first_date and periods.last_date
    )

    , choices as (
        {{ with_totals('period_shipments', {'country': 'All countries', 'category': 'All categories',
            'channel': 'All channels', 'center': 'All centers'}) }}
    )

select
    /* Grain */
    period_choice
    , comparison
    , country_choice
    , category_choice
    , channel_choice
    , center_choice

    /* Period */
    , first_date
    , is_trend_month

    /* Metrics */
    , count(*) as units_shipped
    , avg(milliseconds_to_ship) / 3600000 as average_hours_to_ship
    , avg(milliseconds_to_deliver) / 3600000 as average_hours_to_deliver
    , avg(milliseconds_to_ship + milliseconds_to_deliver) / 3600000 as average_hours_to_door
    , avg(distance_km) as average_distance_km

from choices
group by 1, 2, 3, 4, 5, 6, 7, 8
