about: z starts at 0, so every dwell is one too high.
step: 1
kind: wrong-output
says: "z starts at c"
edits:
  - replace: |-
      for (Complex z = c; dwell
    with: |-
      for (Complex z{0, 0}; dwell
