about: A host loop reads device memory.
step: 1
kind: device-pointer
line: "++i) out[i]"
edits:
  - replace: |-
      square_one_each<<<blocks_to_cover(n, block_size), block_size>>>(in, out, n);
    with: |-
      for (std::size_t i = 0; i < n; ++i) out[i] = in[i] * in[i];
