about: A block of 64 by 32 threads.
step: 2
kind: launch-failed
line: "count_2d<<<"
edits:
  - replace: |-
      block(32, 8);
    with: |-
      block(64, 32);
