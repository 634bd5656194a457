about: Step 4 is a kernel with a large, fixed grid, and Thrust merges the summaries of its threads.
edits:
  - replace: |-
      Statistics one_pass_statistics(
    with: |-
      __global__ void summarise(const double* x, std::size_t n, Summary* parts) {
        const std::size_t thread = blockIdx.x * blockDim.x + threadIdx.x;
        const std::size_t stride = gridDim.x * blockDim.x;
        Summary own{0, 0, 0};
        for (std::size_t i = thread; i < n; i += stride) own = Merge{}(own, {1, x[i], 0});
        parts[thread] = own;
      }

      Statistics one_pass_statistics(
  - replace: |-
      const Summary all =
            thrust::transform_reduce(thrust::device(scratch), x, x + n, Summarise{}, empty, Merge{});
    with: |-
      DeviceBuffer<Summary> parts(32 * 256);
      summarise<<<32, 256>>>(x, n, parts.data());
      const Summary all =
          thrust::reduce(thrust::device, parts.data(), parts.data() + parts.size(), empty, Merge{});
