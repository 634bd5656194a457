about: The totals of the blocks are not scanned.
step: 3
kind: wrong-output
says: "not just of the nearest"
edits:
  - replace: |-
      scan_in_levels(totals, totals, blocks, totals + blocks);
    with: ""
