about: A thread adds its products in a float.
step: 4
kind: wrong-output
says: "double precision"
edits:
  - replace: |-
      double sum = 0.0;
    with: |-
      float sum = 0;
