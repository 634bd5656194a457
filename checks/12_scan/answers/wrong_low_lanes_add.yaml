about: Lanes with nobody below them add their own value again.
step: 1
kind: wrong-output
says: "only lanes from d up"
edits:
  - replace: |-
      if (lane() >= distance) value += below;
    with: |-
      value += below;
