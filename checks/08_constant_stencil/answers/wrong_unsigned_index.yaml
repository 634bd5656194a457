about: The index is unsigned, so one below 0 counts as past the end.
step: 1
kind: wrong-output
says: "Only the ends"
edits:
  - replace: |-
      using Index = long long;
    with: |-
      using Index = unsigned long long;
