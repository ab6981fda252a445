with
    today as (
        select * from {{ ref('int_as_of_date') }}
    )

select as_of_date from today
where as_of_date is not null
