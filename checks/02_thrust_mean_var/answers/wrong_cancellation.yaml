about: The mean of the squares, less the square of the mean.
step: 4
kind: wrong-output
says: "nearly agree"
edits:
  - replace: |-
      {1.0, x, 0.0}
    with: |-
      {1.0, x, x * x}
  - replace: |-
      a.squares + b.squares + a.count * share * gap * gap
    with: |-
      a.squares + b.squares
  - replace: |-
      all.squares / n
    with: |-
      all.squares / n - all.mean * all.mean
