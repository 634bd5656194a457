about: The rows are padded, which scatters each column over the banks.
step: 4
kind: technique
says: "bank conflicts"
edits:
  - replace: |-
      table[bin_count][lanes]
    with: |-
      table[bin_count][lanes + 1]
