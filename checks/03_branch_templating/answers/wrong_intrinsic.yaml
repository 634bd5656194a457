about: The error of __sinf adds up over the repeats.
step: 5
kind: wrong-output
says: "__sinf"
edits:
  - replace: |-
      use_sine ? small_sine(x)
    with: |-
      use_sine ? __sinf(x)
