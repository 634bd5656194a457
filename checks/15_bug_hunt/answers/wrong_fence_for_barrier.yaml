about: A fence stands in for the barrier.
step: 3
kind: data-race
edits:
  - replace: |-
      __syncthreads();
    with: |-
      __threadfence_block();
