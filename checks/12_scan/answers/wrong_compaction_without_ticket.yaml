about: Only the compaction takes its tile from blockIdx.
step: 5
kind: deadlock
says: "ticket"
edits:
  - replace: |-
      const int tile = take_tile(workspace);
        unsigned values[rows];
        load_rows
    with: |-
      const int tile = blockIdx.x;
      unsigned values[rows];
      load_rows
