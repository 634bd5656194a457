about: The tile of b is read a float4 at a time, but that of a float by float.
step: 4
kind: technique
says: "4 bytes at a time"
line: "from_a[i] = a_turned"
edits:
  - replace: |-
      read_runs(from_a, a_turned[p], y);
    with: |-
      for (int i = 0; i < patch_side; ++i) from_a[i] = a_turned[p][place_in_tile(y, i)];
