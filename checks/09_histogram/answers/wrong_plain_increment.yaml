about: The bins are updated without atomics.
step: 1
kind: data-race
line: "+= 1"
edits:
  - replace: |-
      atomicAdd(&bins[bytes[i]], 1);
    with: |-
      bins[bytes[i]] += 1;
