"""DuckDB macros that each read text in one spelling, and give null for any other.

A bare cast is too lenient: it rounds 1.5 to a whole number, and reads 01/02/03 as a day in the year 1.
"""

_CLOCK = r"(?:,? +|T)(\d\d?:\d\d.*)$"
_GAPS = r" ''\xa0\x{2019}\x{202f}"  # Spaces and apostrophes between thousands.

MACROS = rf"""
create macro matching(t, pattern) as case when regexp_full_match(t, pattern) then t end;
-- Much faster than a cast, which consults the calendar for each value.
create macro utc(moment) as make_timestamp(epoch_us(moment));
create macro finite(x) as case when isfinite(x) then x end;
create macro stripped(t) as trim(t, ' ' || chr(9) || chr(160));
create macro is_null_word(t) as lower(stripped(t)) in ('', '\n', '<na>', 'n/a', 'na', 'nan', 'nat', 'none', 'null');
create macro agreed(readings) as case when list_min(readings) = list_max(readings) then list_min(readings) end;

create macro to_int64(t) as try_cast(matching(t, '[+-]?\d+(\.0*)?') as bigint);
create macro to_float64(t) as finite(try_cast(matching(t, '[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?') as double));
create macro to_numeric(t) as try_cast(matching(t, '[+-]?(\d+|\d*\.\d{{1,9}}0*)') as decimal(38, 9));
create macro without_dollars(t) as regexp_replace(t, '^(-?)(?:US)?\$\s*|[\s\xa0]*(?:\$|USD)$', '\1');
create macro bare_number(t) as
    regexp_replace(without_dollars(replace(stripped(t), chr(8722), '-')), '^\(\$?(.*)\)$', '-\1');
create macro ungrouped(t, mark) as case
    when regexp_matches(t, '^[+-]?[1-9]\d{{0,2}}([' || mark || '{_GAPS}]\d{{3}})+([^\d' || mark || ']\d*)?$')
        then regexp_replace(t, '[' || mark || '{_GAPS}]', '', 'g')
    when not contains(t, mark) then t
end;
create macro decimal_point(t) as ungrouped(bare_number(t), ',');
create macro decimal_comma(t) as replace(ungrouped(bare_number(t), '.'), ',', '.');

create macro iso_time(t) as utc(try_cast(
    matching(t, '\d{{4}}-\d\d-\d\d([ T]\d\d?:\d\d(:\d\d(\.\d+)?( UTC|Z|[+-]\d\d(:?\d\d)?)?)?)?') as timestamptz
));
create macro day_part(t) as regexp_replace(regexp_replace(stripped(t), '{_CLOCK}', ''), '[-/., ]+', ' ', 'g');
create macro clock_part(t) as upper(regexp_extract(replace(stripped(t), chr(8239), ' '), '{_CLOCK}', 1));
create macro clock_24(clock) as regexp_replace(
    regexp_replace(regexp_replace(clock, ' ?[AP]M| ?(?:UTC|GMT)$', '', 'g'), ' (?:UTC|GMT)?([+-])', '\1'),
    '^(\d+:\d\d)([Z+-])', '\1:00\2'
);
create macro at_clock(day, clock) as
    iso_time(strftime(day, '%Y-%m-%d') || rtrim(' ' || replace(clock_24(clock), ',', '.')))
    + to_hours(case
        when regexp_matches(clock, '^(0?[1-9]|1[01]):.*PM') then 12
        when regexp_matches(clock, '^12:.*AM') then -12
        else 0
    end);
create macro written_time(t, shape, formats) as
    at_clock(try_strptime(matching(day_part(t), shape), formats), clock_part(t));
-- Excel counts days from 1899. Unix time counts seconds, milliseconds or microseconds from 1970.
create macro counted_time(t) as case
    when regexp_full_match(t, '[2-6]\d{{4}}(\.\d+)?')
        then epoch_ms(cast((try_cast(t as double) - 25569) * 86400000 as bigint))
    when regexp_full_match(t, '1\d{{9}}(\d{{3}}){{0,2}}') then make_timestamp(try_cast(rpad(t, 16, '0') as bigint))
end;
create macro certain_time(t) as coalesce(
    iso_time(t),
    written_time(t, '\d{{4}} \d\d? \d\d?', ['%Y %m %d']),
    written_time(t, '(\d\d? \pL+|\pL+ \d\d?) \d{{4}}', ['%d %b %Y', '%d %B %Y', '%b %d %Y', '%B %d %Y']),
    written_time(t, '\d\d? \pL{{3}} [0-4]\d', ['%d %b %y']),
    written_time(t, '(19|20)\d{{6}}', ['%Y%m%d']),
    counted_time(replace(stripped(t), ',', '.'))
);
-- A year of two digits is taken only up to 49, since a later one could be of either century.
create macro month_first(t) as coalesce(
    written_time(t, '\d\d? \d\d? \d{{4}}', ['%m %d %Y']), written_time(t, '\d\d? \d\d? [0-4]\d', ['%m %d %y'])
);
create macro day_first(t) as coalesce(
    written_time(t, '\d\d? \d\d? \d{{4}}', ['%d %m %Y']), written_time(t, '\d\d? \d\d? [0-4]\d', ['%d %m %y'])
);
create macro year_first(t) as written_time(t, '[0-4]\d \d\d \d\d', ['%y %m %d']);
create macro to_timestamp_value(moment) as finite(moment);
create macro to_date_value(moment) as case when moment = date_trunc('day', moment) then finite(moment::date) end;

create macro is_destroyed(t) as case when starts_with(t, '#') or contains(t, 'E+') then
    regexp_full_match(t, '\d([.,]\d+)?E\+\d+|#{{3,}}|#(N/A|NAME\?|(DIV/0|NULL|NUM|REF|SPILL|VALUE)!)')
else false end;
create macro looks_like_a_date(t) as regexp_full_match(
    t, '(?i)(\d+-)?(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(-\d+)?|\d+/\d+/\d+|\d{{4}}-\d\d-\d\d( .*)?'
);
"""
