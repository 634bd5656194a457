about: Every thread makes an atomic.
step: 2
kind: technique
says: "atomics for"
edits:
  - replace: |-
      const double sum = tree_sum(own_product(a, b, n));
        if (threadIdx.x == 0) atomicAdd(result, sum);
    with: |-
      atomicAdd(result, own_product(a, b, n));
