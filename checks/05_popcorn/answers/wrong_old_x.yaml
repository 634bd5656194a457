about: y is moved with the old x.
step: 1
kind: wrong-output
says: "new x"
edits:
  - replace: |-
      p.x += a *
    with: |-
      const float old_x = p.x;
      p.x += a *
  - replace: |-
      -43.3F * a + p.x
    with: |-
      -43.3F * a + old_x
