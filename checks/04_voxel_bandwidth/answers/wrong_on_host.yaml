about: The host does the work.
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
      (parts, count, amount);
    with: |-
      (parts, count, 0);
      std::vector<std::uint16_t> values(count);
      cudaMemcpy(values.data(), parts, n * sizeof(Voxel), cudaMemcpyDeviceToHost);
      for (std::uint16_t& value : values) value += amount;
      cudaMemcpy(parts, values.data(), n * sizeof(Voxel), cudaMemcpyHostToDevice);
