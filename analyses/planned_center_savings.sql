/*
The distance that each planned center would have saved, had it stocked every product and shipped whenever it was nearer
than the center that did. Each is judged alone, so the savings overlap and do not add up.
*/
with
    shipments as (
        select * from {{ ref('shipments') }}
        where distance_km is not null
    )

    , users as (
        select * from {{ ref('stg_ecommerce__users') }}
    )

    , plans as (
        select * from {{ ref('distribution_centers') }}
        where is_planned
    )

    , options as (
        select
            plans.distribution_center_name
            , shipments.distance_km
            , shipments.distance_km - round(
                {{ great_circle_km('plans.latitude', 'plans.longitude',
                    'users.region_latitude', 'users.region_longitude') }}
            ) as saving_km
        from shipments
        inner join users on shipments.customer_id = users.customer_id
        cross join plans
    )

select
    distribution_center_name
    , count(case when saving_km > 0 then 1 end) as nearer_shipment_count
    , sum(greatest(saving_km, 0)) as saved_km
    , round(sum(greatest(saving_km, 0)) / nullif(sum(distance_km), 0), 4) as saved_share
from options
group by 1
order by 1
