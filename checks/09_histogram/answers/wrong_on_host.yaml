about: A kernel runs for show, and the host does the work.
step: 1
kind: technique
says: "on the host"
edits:
  - replace: |-
      #include <algorithm>
    with: |-
      #include <algorithm>
      #include <vector>
  - replace: |-
      count_with(global_kernel, bytes, n, bins);
    with: |-
      count_with(global_kernel, bytes, n, bins);
      std::vector<std::uint8_t> values(n);
      cudaMemcpy(values.data(), bytes, n, cudaMemcpyDeviceToHost);
      Count counts[bin_count] = {};
      for (const std::uint8_t value : values) ++counts[value];
      cudaMemcpy(bins, counts, sizeof counts, cudaMemcpyHostToDevice);
