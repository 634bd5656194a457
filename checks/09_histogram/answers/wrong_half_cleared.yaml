about: Only half of the table is cleared.
step: 4
kind: unset-memory
line: "table[value][lane]"
edits:
  - replace: |-
      bin < bin_count; bin += block_size / lanes
    with: |-
      bin < bin_count / 2; bin += block_size / lanes
