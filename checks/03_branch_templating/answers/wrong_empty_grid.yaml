about: It launches no blocks when n is 0.
step: 1
kind: launch-failed
line: "flag_kernel<<<"
edits:
  - replace: |-
      if (n == 0) return;  // a grid of no blocks is an error
    with: ""
