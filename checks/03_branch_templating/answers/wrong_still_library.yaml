about: Every repeat still calls sinf or cosf.
step: 5
kind: technique
says: "calls of sinf"
edits:
  - replace: |-
      use_sine ? small_sine(x) : small_cosine(x)
    with: |-
      use_sine ? sinf(x) : cosf(x)
