about: Step 3 uses managed memory.
edits:
  - replace: |-
      #include "square.hpp"
    with: |-
      #include "square.hpp"
      #include <cstring>
  - replace: |-
      cudaMalloc(&device_in, bytes)
    with: |-
      cudaMallocManaged(&device_in, bytes + 1)
  - replace: |-
      CUDA_CHECK(cudaMemcpy(device_in, in, bytes, cudaMemcpyHostToDevice));
    with: |-
      std::memcpy(device_in, in, bytes);
