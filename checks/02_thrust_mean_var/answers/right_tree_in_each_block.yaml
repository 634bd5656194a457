about: Step 4 is a kernel with a thread for each value, and Thrust merges the summaries of its blocks.
edits:
  - replace: |-
      Statistics one_pass_statistics(
    with: |-
      __global__ void in_blocks(const double* x, std::size_t n, Summary* parts) {
        __shared__ Summary slots[256];
        const std::size_t i = blockIdx.x * blockDim.x + threadIdx.x;
        slots[threadIdx.x] = i < n ? Summary{1, x[i], x[i] - x[i]} : Summary{0, 0, 0};
        for (unsigned half = 128; half > 0; half /= 2) {
          __syncthreads();
          if (threadIdx.x < half) slots[threadIdx.x] = Merge{}(slots[threadIdx.x], slots[threadIdx.x + half]);
        }
        if (threadIdx.x == 0) parts[blockIdx.x] = slots[0];
      }

      Statistics one_pass_statistics(
  - replace: |-
      const Summary all =
            thrust::transform_reduce(thrust::device(scratch), x, x + n, Summarise{}, empty, Merge{});
    with: |-
      DeviceBuffer<Summary> parts(n / 256 + 1);
      in_blocks<<<parts.size(), 256>>>(x, n, parts.data());
      const Summary all =
          thrust::reduce(thrust::device, parts.data(), parts.data() + parts.size(), empty, Merge{});
