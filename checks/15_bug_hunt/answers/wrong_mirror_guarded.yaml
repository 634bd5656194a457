about: The mirror is still one column out, and a guard hides the overrun.
step: 1
kind: wrong-output
edits:
  - replace: |-
      if (y < height) out[y * width + (width - 1 - x)]
    with: |-
      if (y < height && x > 0) out[y * width + (width - x)]
