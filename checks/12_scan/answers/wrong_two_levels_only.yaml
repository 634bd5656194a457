about: One block scans the totals, however many there are.
step: 3
kind: wrong-output
edits:
  - replace: |-
      scan_in_levels(totals, totals, blocks, totals + blocks);
    with: |-
      blocks_kernel<<<1, block_size>>>(totals, totals, blocks, nullptr);
