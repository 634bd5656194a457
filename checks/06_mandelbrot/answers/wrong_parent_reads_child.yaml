about: A parent reads a pixel that its child writes.
step: 3
kind: child-race
edits:
  - replace: |-
      count = &launches->per_pixel;
    with: |-
      count = &launches->per_pixel;
      if (dwells[index_of(frame, region.x, region.y)] == 12345) return;
