about: The tickets are taken without atomics.
step: 4
kind: data-race
line: "sines++"
edits:
  - replace: |-
      atomicAdd(&sines, 1)
    with: |-
      sines++
  - replace: |-
      atomicAdd(&cosines, 1)
    with: |-
      cosines++
