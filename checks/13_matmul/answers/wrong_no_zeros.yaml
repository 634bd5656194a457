about: Nothing is launched when k is 0.
step: 1
kind: wrong-output
says: "return early"
edits:
  - replace: |-
      sizes.m == 0 || sizes.n == 0
    with: |-
      sizes.m == 0 || sizes.n == 0 || sizes.k == 0
