about: The sum starts from the int 0.
step: 2
kind: arithmetic
line: "thrust::reduce"
edits:
  - replace: |-
      x, x + n, 0.0) / n
    with: |-
      x, x + n, 0) / double(n)
