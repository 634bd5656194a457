about: The tile is read before it is complete.
step: 2
kind: data-race
line: "tile["
edits:
  - replace: |-
      __syncthreads();  // each thread stores an element that another loaded
    with: ""
