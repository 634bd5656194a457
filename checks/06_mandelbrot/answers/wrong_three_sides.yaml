about: The right-hand side of the border is never tested.
step: 2
kind: wrong-output
says: "all four sides"
edits:
  - replace: |-
      length = 2 * (region.width + region.height);
    with: |-
      length = 2 * region.width + region.height;
