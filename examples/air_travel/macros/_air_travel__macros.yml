macros:
  - name: uuid_of
    description: "A version 3 UUID from the MD5 of a text. It is the same in every build and on every warehouse."
    arguments:
      - {name: text, description: "A SQL expression for the text."}

  - name: md5_hex
    description: "The MD5 of a text, as 32 hexadecimal digits."
    arguments:
      - {name: text, description: "A SQL expression for the text."}

  - name: default__md5_hex
    description: "`md5_hex` on DuckDB."
    config: {docs: {show: false}}

  - name: bigquery__md5_hex
    description: "`md5_hex` on BigQuery."
    config: {docs: {show: false}}
