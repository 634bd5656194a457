about: Each orbit is one step short.
step: 1
kind: wrong-output
says: "should be from"
edits:
  - replace: |-
      int step = 0; step < orbit_steps; ++step
    with: |-
      int step = 0; step < orbit_steps - (a > 0); ++step
