about: Each thread loads one slot, so the last 16 are never set.
step: 3
kind: unset-memory
line: "window[k]"
edits:
  - replace: |-
      slot < tile_size;
    with: |-
      slot < block_size;
