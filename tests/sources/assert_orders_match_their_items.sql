{{ config(severity=reference_severity()) }}

with
    orders as (
        select * from {{ ref('stg_ecommerce__orders') }}
    )

    , order_items as (
        select
            order_id
            , customer_id
        from {{ ref('stg_ecommerce__order_items') }}
        {% if var('set_aside').get('order_items') %}
            union all
            /* An item that is set aside is not missing from its order. */
            select
                order_id
                , null as customer_id
            from {{ source('ecommerce', 'order_items') }}
            where {{ is_set_aside('order_item_id', 'id') }}
        {% endif %}
    )

    , compared as (
        select
            orders.order_id
            , orders.item_count
            , count(order_items.order_id) as items_found
            , count(case when order_items.customer_id != orders.customer_id then 1 end) as items_of_other_customers
        from orders
        left join order_items on orders.order_id = order_items.order_id
        group by 1, 2
    )

select * from compared
where items_found != item_count or items_of_other_customers > 0
