about: Every block counts the tail.
step: 3
kind: wrong-output
says: "counted twice"
edits:
  - replace: |-
      if (tail_start + me < n) count(bytes[tail_start + me]);
    with: |-
      if (tail_start + threadIdx.x < n) count(bytes[tail_start + threadIdx.x]);
