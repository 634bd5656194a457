about: cudaMemset clears 256 bytes, and not 256 bins.
step: 1
kind: unset-memory
line: "atomicAdd(&bins[bytes[i]]"
edits:
  - replace: |-
      bin_count * sizeof(Count)
    with: |-
      bin_count
