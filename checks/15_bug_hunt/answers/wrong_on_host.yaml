about: The host takes the differences.
step: 5
kind: technique
says: "ran nothing"
edits:
  - replace: |-
      #include "bugs.hpp"
    with: |-
      #include "bugs.hpp"
      #include <numeric>
      #include <vector>
  - replace: |-
      subtract_previous<<<blocks_to_cover(n, block_size), block_size>>>(in, out, n);
    with: |-
      std::vector<int> host(n);
      CUDA_CHECK(cudaMemcpy(host.data(), in, n * sizeof(int), cudaMemcpyDefault));
      std::adjacent_difference(host.begin(), host.end(), host.begin());
      CUDA_CHECK(cudaMemcpy(out, host.data(), n * sizeof(int), cudaMemcpyDefault));
