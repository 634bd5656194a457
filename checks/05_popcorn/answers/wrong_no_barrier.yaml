about: The table is flushed while other warps still count.
step: 5
kind: data-race
line: "tally."
edits:
  - replace: |-
      __syncthreads();  // every hit is in before the slots are read
    with: ""
