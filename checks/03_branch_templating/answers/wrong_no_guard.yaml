about: The spare threads of the last block are not kept out.
step: 1
kind: out-of-bounds
line: "float x = in[i]"
edits:
  - replace: |-
      if (i >= n) return;
        float x = in[i];
    with: |-
      float x = in[i];
