about: The first row clears the totals while other rows add to them.
step: 2
kind: data-race
edits:
  - replace: |-
      if (cell < cells) atomicAdd
    with: |-
      if (cell < width) totals[cell] = 0;
      if (cell < cells) atomicAdd
