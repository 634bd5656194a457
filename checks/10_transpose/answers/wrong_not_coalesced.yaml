about: Each thread stores the element that it loaded, so the tile gains nothing.
step: 2
kind: technique
says: "not coalesced"
edits:
  - replace: |-
      if (top + x < rows && left + y < columns) out[at(left + y, top + x, rows)] = tile[x][y];
    with: |-
      if (top + y < rows && left + x < columns) out[at(left + x, top + y, rows)] = tile[y][x];
