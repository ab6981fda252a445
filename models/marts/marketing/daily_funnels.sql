with
    sessions as (
        select * from {{ ref('sessions') }}
    )

select
    /* Grain. A session counts on the day it began, even if it ran past midnight. */
    session_date as funnel_date
    , traffic_source

    /* Attributes */
    , channel

    /* Counts */
    , count(*) as session_count
    , count(case when has_product_view then 1 end) as product_session_count
    , count(case when has_cart then 1 end) as cart_session_count
    , count(case when has_purchase then 1 end) as purchase_session_count

from sessions
group by 1, 2, 3
