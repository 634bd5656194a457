about: Only the ticket counter is cleared.
step: 4
kind: unset-memory
edits:
  - replace: |-
      (1 + tiles) * sizeof(Word)
    with: |-
      sizeof(Word)
