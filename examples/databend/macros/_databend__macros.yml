macros:
  - name: databend__load_csv_rows
    description: "Loads a seed on Databend with plain inserts, which need no object storage."
    config: {docs: {show: false}}

  - name: databend__persist_docs
    description: "Leaves descriptions out of Databend, whose adapter cannot write comments."
    config: {docs: {show: false}}
