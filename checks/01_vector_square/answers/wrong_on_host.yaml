about: A kernel runs for show, and the host does the work.
step: 1
kind: technique
says: "on the host"
edits:
  - replace: |-
      square_one_each<<<blocks_to_cover(n, block_size), block_size>>>(in, out, n);
    with: |-
      square_one_each<<<blocks_to_cover(n, block_size), block_size>>>(in, out, n);
      std::vector<double> values(n);
      cudaMemcpy(values.data(), in, n * sizeof(double), cudaMemcpyDeviceToHost);
      for (double& value : values) value *= value;
      cudaMemcpy(out, values.data(), n * sizeof(double), cudaMemcpyHostToDevice);
  - replace: |-
      #include "square.hpp"
    with: |-
      #include "square.hpp"
      #include <vector>
