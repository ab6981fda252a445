with
    products as (
        select * from {{ ref('stg_ecommerce__products') }}
    )

    , order_items as (
        select * from {{ ref('order_items') }}
    )

    , product_sales as (
        select
            product_id
            , count(case when is_net then 1 end) as units_sold
            , sum(net_sales) as net_sales
        from order_items
        group by 1
    )

select
    /* Primary key */
    products.product_id

    /* Foreign keys */
    , products.distribution_center_id

    /* Attributes */
    , products.product_name
    , products.brand
    , products.category
    , products.department
    , products.sku

    /* Money */
    , products.retail_price
    , products.cost

    /* Sales to date */
    , coalesce(product_sales.units_sold, 0) as units_sold
    , {{ as_money('coalesce(product_sales.net_sales, 0)') }} as net_sales

from products
left join product_sales on products.product_id = product_sales.product_id
