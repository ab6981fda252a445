{{ config(materialized='view') }}

with
    today as (
        /* One row, even if the source has no orders. */
        select max(as_of_date) as as_of_date from {{ ref('as_of_dates') }}
    )

    , generator_centers as (
        /* Google's generator and the sample always have this center, and an export of theirs keeps it. */
        select count(*) as center_count from {{ ref('distribution_centers') }}
        where distribution_center_name = 'Port Authority of New York/New Jersey NY/NJ'
    )

select
    /* Grain */
    today.as_of_date

    /* Attributes */
    , {{ 'true' if var('partial_source') else 'false' }} as is_partial_source
    , generator_centers.center_count > 0 as is_generated_source

from today
cross join generator_centers
