select date_day from {{ date_series(plausible_days().first, plausible_days().last, 'date_day') }}
