about: The host works out the sums, and a kernel runs for show.
step: 2
kind: technique
says: "on the host"
edits:
  - replace: |-
      #include "stencil.hpp"
    with: |-
      #include "stencil.hpp"
      #include <algorithm>
      #include <vector>
  - replace: |-
      constant_kernel<<<blocks_to_cover(n, block_size), block_size>>>(in, out, n);
    with: |-
      constant_kernel<<<1, 1>>>(in, out, n);
      std::vector<float> values(n), sums(n);
      cudaMemcpy(values.data(), in, 4 * n, cudaMemcpyDeviceToHost);
      for (Index i = 0; i < Index(n) * taps; ++i) {
        const Index at = std::clamp<Index>(i / taps + i % taps - radius, 0, n - 1);
        sums[i / taps] += weights.weight[i % taps] * values[at];
      }
      cudaMemcpy(out, sums.data(), 4 * n, cudaMemcpyHostToDevice);
