about: A single block counts all the bytes.
step: 2
kind: technique
says: "one block"
edits:
  - replace: |-
      4 * multiprocessor_count()
    with: |-
      1
