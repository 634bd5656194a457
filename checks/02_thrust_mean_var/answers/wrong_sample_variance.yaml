about: It divides by n - 1.
step: 2
kind: wrong-output
says: "sample variance"
edits:
  - replace: |-
      return {mean, squares / n};
    with: |-
      return {mean, squares / (n - 1)};
