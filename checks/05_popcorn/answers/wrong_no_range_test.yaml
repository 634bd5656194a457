about: Points below the picture are counted.
step: 1
kind: out-of-bounds
line: "atomicAdd(&hits[pixel], 1U)"
edits:
  - replace: |-
      column < width && row < height ?
    with: |-
      column < width && place.row >= 0 ?
