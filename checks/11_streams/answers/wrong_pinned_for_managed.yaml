about: Pinned memory stands in for managed memory.
step: 2
kind: technique
says: "managed"
edits:
  - replace: |-
      cudaMallocManaged(&managed,
    with: |-
      cudaMallocHost(&managed,
  - replace: |-
      cudaFree(managed)
    with: |-
      cudaFreeHost(managed)
