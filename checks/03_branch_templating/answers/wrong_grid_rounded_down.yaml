about: The last, part-filled block is not launched.
step: 5
kind: wrong-output
says: "never written"
edits:
  - replace: |-
      blocks_for(n, values_per_block)
    with: |-
      n < values_per_block ? 1 : n / values_per_block
