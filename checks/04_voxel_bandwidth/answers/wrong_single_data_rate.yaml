about: The peak counts one transfer a tick.
step: 4
kind: wrong-output
says: "twice in every tick"
edits:
  - replace: |-
      return 2 * ticks_per_second
    with: |-
      return ticks_per_second
