/* What each node was billed on each of the last 30 days, from the labels that dbt puts on its jobs. BigQuery only. */
{% set region = 'region-' ~ (target.location or 'us') | lower %}

with
    jobs as (
        select * from {{ api.Relation.create(region, 'INFORMATION_SCHEMA', 'JOBS') }}
        /* A script's own row already adds up its statements. */
        where creation_time >= timestamp_sub(current_timestamp(), interval 30 day) and parent_job_id is null
    )

    , labelled as (
        select
            date(jobs.creation_time) as job_date
            , jobs.job_id
            , jobs.total_bytes_billed
            , max(case when job_label.key = 'target_name' then job_label.value end) as target_name
            , max(case when job_label.key = 'node_id' then job_label.value end) as node_id
        from jobs
        cross join unnest(jobs.labels) as job_label
        group by 1, 2, 3
    )

select
    job_date
    , target_name
    , coalesce(node_id, '(hooks)') as node_id
    , count(*) as job_count
    , round(sum(total_bytes_billed) / pow(2, 20), 1) as billed_mib
from labelled
where target_name is not null
group by 1, 2, 3
order by 1 desc, 5 desc
