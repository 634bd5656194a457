about: Step 5 calls step 1.
step: 5
kind: technique
says: "as much work"
edits:
  - replace: |-
      if (!is_empty(frame)) paint(dwells, frame);
    with: |-
      dwells_per_pixel(dwells, frame);
