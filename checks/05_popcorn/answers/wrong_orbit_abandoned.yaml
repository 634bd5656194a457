about: An orbit stops when it leaves the picture.
step: 1
kind: wrong-output
says: "too few"
edits:
  - replace: |-
      if (pixel != no_pixel) atomicAdd(&hits[pixel], 1U);
    with: |-
      if (pixel == no_pixel) return;
      atomicAdd(&hits[pixel], 1U);
