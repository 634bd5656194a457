about: The last, partial block is missing.
step: 1
kind: wrong-output
says: "rounded up"
line: "square_one_each<<<"
edits:
  - replace: |-
      (n + per_block - 1) / per_block
    with: |-
      n / per_block
