about: With no values, it divides by 0.
step: 2
kind: wrong-output
says: "do not divide by n"
edits:
  - replace: |-
      if (n == 0) return {0.0, 0.0};
        // The first
    with: |-
      // The first
