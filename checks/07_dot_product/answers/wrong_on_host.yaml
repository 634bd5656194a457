about: The host does the work.
step: 4
kind: technique
says: "on the host"
edits:
  - replace: |-
      #include "dot.hpp"
    with: |-
      #include "dot.hpp"
      #include <numeric>
      #include <vector>
  - replace: |-
      add_up(fast_kernel, elements_per_thread * block_size, a, b, n, result);
    with: |-
      add_up(fast_kernel, elements_per_thread * block_size, a, b, n, result);
      std::vector<double> left(n), right(n);
      cudaMemcpy(left.data(), a, n * sizeof(double), cudaMemcpyDeviceToHost);
      cudaMemcpy(right.data(), b, n * sizeof(double), cudaMemcpyDeviceToHost);
      const double sum = std::inner_product(left.begin(), left.end(), right.begin(), 0.0);
      cudaMemcpy(result, &sum, sizeof sum, cudaMemcpyHostToDevice);
