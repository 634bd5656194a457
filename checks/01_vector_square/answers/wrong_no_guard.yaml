about: The spare threads of the last block are not kept out.
step: 1
kind: out-of-bounds
line: "the last block has"
edits:
  - replace: |-
      if (i < n) out[i] = in[i] * in[i];
    with: |-
      out[i] = in[i] * in[i];
