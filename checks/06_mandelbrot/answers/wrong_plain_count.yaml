about: Blocks count their launches with ++.
step: 3
kind: data-race
line: "++*count"
edits:
  - replace: |-
      atomicAdd(count, 1U);
    with: |-
      ++*count;
