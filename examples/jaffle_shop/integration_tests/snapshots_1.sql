/* The jaffle shop's snapshots as release 1.0.0 stores them. Never edit this file: every later release must open it. */
create or replace table analytics.jaffle_orders_snapshot (
    order_id bigint
    , customer_id bigint
    , order_date date
    , updated_at timestamp
    , status varchar
    , dbt_scd_id varchar
    , dbt_updated_at timestamp
    , dbt_valid_from timestamp
    , dbt_valid_to timestamp
    , dbt_is_deleted varchar
);
insert into analytics.jaffle_orders_snapshot values
(1, 1, '2020-01-01', '2020-01-01', 'placed', 'a', '2020-01-01', '2020-01-01', null, 'False');

create or replace table analytics.jaffle_customers_snapshot (
    customer_id bigint
    , first_name varchar
    , last_name varchar
    , dbt_scd_id varchar
    , dbt_updated_at timestamp
    , dbt_valid_from timestamp
    , dbt_valid_to timestamp
    , dbt_is_deleted varchar
);
insert into analytics.jaffle_customers_snapshot values
(1, 'Mick', 'T.', 'b', '2020-01-01', '2020-01-01', null, 'False');
