about: Rows are reflected even when they do not lie evenly about the axis.
step: 5
kind: wrong-output
edits:
  - replace: |-
      return even && sum
    with: |-
      return sum
