about: A hit whose slot is taken is lost.
step: 5
kind: wrong-output
says: "too few"
edits:
  - replace: |-
      atomicAdd(&hits[pixel], count);
    with: ""
