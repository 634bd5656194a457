about: Each thread clears its own pixel, while others are already counting.
step: 1
kind: data-race
edits:
  - replace: |-
      follow_orbit(hits, canvas, i % canvas.width,
    with: |-
      hits[i] = 0;
      follow_orbit(hits, canvas, i % canvas.width,
