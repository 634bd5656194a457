about: A thread past one edge still follows an orbit.
step: 2
kind: wrong-output
says: "past the edge"
edits:
  - replace: |-
      if (column < canvas.width && row < canvas.height) follow
    with: |-
      if (column < canvas.width || row < canvas.height) follow
