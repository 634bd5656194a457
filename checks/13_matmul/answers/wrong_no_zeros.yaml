about: Nothing is launched when k is 0.
step: 1
kind: technique
says: "ran nothing"
edits:
  - replace: |-
      sizes.m == 0 || sizes.n == 0
    with: |-
      sizes.m == 0 || sizes.n == 0 || sizes.k == 0
