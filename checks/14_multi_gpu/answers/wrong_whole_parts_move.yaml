about: After each step, a copy of the whole part goes to each neighbour.
step: 3
kind: technique
says: "edges"
edits:
  - replace: |-
      void exchange(const Part& left, const Part& right) {
    with: |-
      void exchange(const Part& left, const Part& right) {
        const OnDevice scope(right.device);
        float* copy = nullptr;
        cudaMalloc(&copy, (left.size + 2) * sizeof(float));
        cudaMemcpyPeer(copy, right.device, left.now + 1, left.device, left.size * sizeof(float));
        cudaFree(copy);
