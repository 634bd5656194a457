about: Step 2 calls step 1.
step: 2
kind: technique
says: "one dimension"
edits:
  - replace: |-
      count_2d<<<grid, block>>>(hits, make_canvas(width, height), a);
    with: |-
      count_hits_1d(hits, width, height, a);
