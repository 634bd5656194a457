about: The sizes count elements.
step: 3
kind: out-of-bounds
line: "if (i < n) out[i]"
edits:
  - replace: |-
      n * sizeof(double);
    with: |-
      n;
