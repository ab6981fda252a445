with
    open_centers as (
        select * from {{ ref('stg_ecommerce__distribution_centers') }}
    )

    , planned_centers as (
        select * from {{ ref('seed_planned_distribution_centers') }}
    )

select
    distribution_center_id
    , distribution_center_name
    , latitude
    , longitude
    , false as is_planned
from open_centers

union all

/* A planned center has opened once the source has its id, and then the source wins. */
select
    planned_centers.distribution_center_id
    , planned_centers.distribution_center_name
    , planned_centers.latitude
    , planned_centers.longitude
    , true as is_planned
from planned_centers
left join open_centers on planned_centers.distribution_center_id = open_centers.distribution_center_id
where open_centers.distribution_center_id is null
