about: The pointer is tested in place of the flag.
step: 3
kind: wrong-output
says: "use_sine[i]"
edits:
  - replace: |-
      idle.
        out[i] = use_sine[i] ?
    with: |-
      idle.
        out[i] = use_sine ?
