about: Each thread tests one pixel, however long the border is.
step: 2
kind: wrong-output
edits:
  - replace: |-
      agrees && i < length;
    with: |-
      false;
