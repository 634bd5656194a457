about: Every part goes to the first device.
step: 2
kind: technique
says: "its share"
edits:
  - replace: |-
      Part part{devices[k],
    with: |-
      Part part{devices[0],
