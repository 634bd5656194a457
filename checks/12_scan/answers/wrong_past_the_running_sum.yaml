about: The look-back goes on adding behind a running sum.
step: 4
kind: wrong-output
edits:
  - replace: |-
      running == 0 || lane() < __ffs(running)
    with: |-
      true
