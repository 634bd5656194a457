about: A block has 2048 threads.
step: 1
kind: launch-failed
line: "narrow_kernel<<<"
edits:
  - replace: |-
      threads_per_block = 512
    with: |-
      threads_per_block = 2048
