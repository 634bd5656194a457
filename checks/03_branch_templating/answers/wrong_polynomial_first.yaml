about: The polynomial is used on inputs of any size.
step: 5
kind: wrong-output
says: "from -1 to 1"
edits:
  - replace: |-
      if (repeats > 0) x = use_sine ? sinf(x) : cosf(x);
    with: ""
  - replace: |-
      int k = 1;
    with: |-
      int k = 0;
