about: Step 5 calls step 2.
step: 5
kind: technique
says: "atomics"
edits:
  - replace: |-
      count_merged<<<grid, block>>>(hits, make_canvas(width, height), a);
    with: |-
      count_hits_2d(hits, width, height, a);
