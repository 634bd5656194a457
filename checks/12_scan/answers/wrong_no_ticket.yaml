about: A block takes the tile of its own index, and may wait for one that has not started.
step: 4
kind: deadlock
says: "ticket"
line: "while (word == 0)"
edits:
  - replace: |-
      tile = atomicAdd(&workspace[0], 1);
    with: |-
      tile = blockIdx.x;
