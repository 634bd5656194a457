about: The corner is read before thread 0 has written it.
step: 2
kind: data-race
line: "corner"
edits:
  - replace: |-
      __syncthreads();  // the corner's dwell is written before it is read
    with: ""
