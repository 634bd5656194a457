about: The store has the guard of the load.
step: 2
kind: out-of-bounds
edits:
  - replace: |-
      if (top + x < rows && left + y < columns) out[at(left + y, top + x, rows)] = tile[x][y];
    with: |-
      if (top + y < rows && left + x < columns) out[at(left + y, top + x, rows)] = tile[x][y];
