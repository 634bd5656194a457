about: The tile is read before it is complete.
step: 3
kind: data-race
edits:
  - replace: |-
      __syncthreads();  // each thread reads slots that 16 others wrote
    with: ""
