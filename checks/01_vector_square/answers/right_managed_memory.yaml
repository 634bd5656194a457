about: Step 3 uses managed memory, and step 4 the grid-stride kernel.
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
  - replace: |-
      square_two_each<<<blocks_to_cover(n, 2 * block_size), block_size>>>
    with: |-
      square_in_strides<<<blocks_to_cover(n, 512), 128>>>
