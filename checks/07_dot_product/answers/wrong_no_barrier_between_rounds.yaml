about: Rounds follow each other with no barrier.
step: 1
kind: data-race
line: "slots["
edits:
  - replace: |-
      __syncthreads();  // this round is complete before the next reads it
    with: ""
