about: n = 0 launches no blocks.
step: 1
kind: launch-failed
line: "square_one_each<<<"
edits:
  - replace: |-
      if (n == 0) return;  // a grid of no blocks is an error
    with: ""
