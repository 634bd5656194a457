about: One block has a thread for every element.
step: 1
kind: launch-failed
says: "1024"
line: "square_one_each<<<"
edits:
  - replace: |-
      square_one_each<<<blocks_to_cover(n, block_size), block_size>>>(in, out, n);
    with: |-
      square_one_each<<<1, n>>>(in, out, n);
