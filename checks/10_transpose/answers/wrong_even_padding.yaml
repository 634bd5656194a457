about: Rows of 34 floats put two lanes in each of 16 banks.
step: 3
kind: technique
says: "take 2 turns"
line: "tile[x][y]"
edits:
  - replace: |-
      launch_tiled<1>
    with: |-
      launch_tiled<2>
