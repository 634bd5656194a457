about: A slot is tested and then claimed, in two operations.
step: 5
kind: data-race
line: "tally.owner[slot]"
edits:
  - replace: |-
      atomicCAS(&tally.owner[slot], no_pixel, pixel);
    with: |-
      tally.owner[slot];
      if (owner == no_pixel) atomicExch(&tally.owner[slot], pixel);
