about: The count is divided as an integer.
step: 3
kind: wrong-output
says: "as a float"
edits:
  - replace: |-
      hits[i] * (1 / hits_for_full_strength)
    with: |-
      float(hits[i] / 1000)
