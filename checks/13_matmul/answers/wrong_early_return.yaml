about: Threads outside c leave, so their elements of the tiles are never set.
step: 2
kind: unset-memory
line: "sum += a_tile"
edits:
  - replace: |-
      // A thread outside c stays, because it loads elements that others need.
    with: |-
      if (row >= product.a.rows || column >= product.b.columns) return;
