about: The private bins are handed in while other threads still count.
step: 2
kind: data-race
line: "own["
edits:
  - replace: |-
      atomicAdd(&own[bytes[i]], 1);
        __syncthreads();  // complete before it is handed in
    with: |-
      atomicAdd(&own[bytes[i]], 1);
