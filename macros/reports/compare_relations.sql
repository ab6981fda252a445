{% macro compare_relations(pairs) %}
    {% for pair in pairs %}
        {% set columns, money = {}, {} %}
        {% for side in ('before', 'after') %}
            {% set found = adapter.get_columns_in_relation(api.Relation.create(*pair[side])) if pair[side] else [] %}
            {% do columns.update({side: found | map(attribute='name') | reject('in', pair.ignored) | list}) %}
            {% do money.update({side: []}) %}
            {% for column in found if modules.re.match('(?i)decimal|(big)?numeric', column.dtype) and may_show_figures() %}
                {% do money[side].append(column.name) if column.name not in personal_columns() %}
            {% endfor %}
        {% endfor %}
        {% set shared = columns.after | select('in', columns.before) | list %}
        {% set key = pair.key if pair.key and not pair.key | reject('in', shared) | list else shared %}
        {% set compared = shared | reject('in', key) | list %}
        {% set totalled = (money.after + money.before) | unique | list %}

        {# Only hashes are compared, so no value of a row leaves the warehouse. #}
        {% set query %}
            with
                both_sides as (
                    {% for side in ('before', 'after') if pair[side] %}
                        {{ 'union all' if not loop.first }}
                        select
                            '{{ side }}' as side
                            {% for column in shared %}
                                , {{ row_hash('t.' ~ adapter.quote(column)) }} as hash_{{ loop.index }}
                            {% endfor %}
                            {% for column in totalled %}
                                , {{ adapter.quote(column) if column in money[side] else 0 }} as money_{{ loop.index }}
                            {% endfor %}
                        from {{ api.Relation.create(*pair[side]) }} as t
                    {% endfor %}
                )

                , by_key as (
                    select
                        sum(case when side = 'after' then 1 else -1 end) as growth
                        {% for column in compared %}
                            , sum(mod(hash_{{ shared.index(column) + 1 }}, 1000000007) * case when side = 'after' then 1 else -1 end)
                            != 0 as differs_{{ loop.index }}
                        {% endfor %}
                    from both_sides
                    {% for column in key %}{{ 'group by' if loop.first else ',' }} hash_{{ shared.index(column) + 1 }}{% endfor %}
                )

                , counts as (
                    select
                        sum(greatest(growth, 0)) as added
                        , sum(greatest(-growth, 0)) as removed
                        , count(case when growth = 0 and (false
                            {%- for column in compared %} or differs_{{ loop.index }}{% endfor -%}
                        ) then 1 end) as changed
                        {% for column in compared %}
                            , count(case when growth = 0 and differs_{{ loop.index }} then 1 end) as changed_{{ loop.index }}
                        {% endfor %}
                    from by_key
                )

                , totals as (
                    select
                        count(*) as row_count
                        {% for column in totalled %}
                            {% set number = loop.index %}
                            {% for side in ('before', 'after') %}
                                , sum(case when side = '{{ side }}' then money_{{ number }} end) as {{ side }}_{{ number }}
                                , count(case when side = '{{ side }}' and money_{{ number }} is null then 1 end)
                                as {{ side }}_unknown_{{ number }}
                            {% endfor %}
                        {% endfor %}
                    from both_sides
                )

            select * from counts cross join totals
        {% endset %}
        {% set row = run_query(query)[0] %}

        {% set result = {'name': pair.name, 'key': key, 'columns': {}, 'totals': {}} %}
        {% for count in ('added', 'removed', 'changed') %}
            {% do result.update({count: (row[count] or 0) | int}) %}
        {% endfor %}
        {% for column in compared %}
            {% do result.columns.update({column: row['changed_' ~ loop.index] | int}) if row['changed_' ~ loop.index] %}
        {% endfor %}
        {% for column in totalled %}
            {% set number, sides = loop.index, {} %}
            {% for side in ('before', 'after') if column in money[side] %}
                {% do sides.update({side: [(row[side ~ '_' ~ number] or 0) | string, row[side ~ '_unknown_' ~ number] | int]}) %}
            {% endfor %}
            {% do result.totals.update({column: sides}) %}
        {% endfor %}
        {% do print(tojson(result)) %}
    {% endfor %}
{% endmacro %}
