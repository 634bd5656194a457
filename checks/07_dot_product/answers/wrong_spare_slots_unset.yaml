about: Spare threads leave early, and their slots are added all the same.
step: 1
kind: unset-memory
line: "slots[t] +="
edits:
  - replace: |-
      double* sums) {
        const double sum
    with: |-
      double* sums) {
        if (std::size_t{blockIdx.x} * blockDim.x + threadIdx.x >= n) return;
        const double sum
