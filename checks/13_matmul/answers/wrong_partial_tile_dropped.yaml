about: The loop over k stops at the last whole tile.
step: 2
kind: wrong-output
says: "partial"
edits:
  - replace: |-
      start < product.a.columns; start += tile_side
    with: |-
      start + tile_side <= product.a.columns; start += tile_side
