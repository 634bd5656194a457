about: The counts in shared memory are taken to start at zero.
step: 5
kind: unset-memory
line: "tally.hits"
edits:
  - replace: |-
      tally.hits[first + thread] = 0;
    with: ""
