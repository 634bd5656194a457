about: Step 4 is a kernel with running updates, and the host merges its summaries.
edits:
  - replace: |-
      Statistics one_pass_statistics(
    with: |-
      __global__ void running(const double* x, std::size_t n, Summary* parts) {
        const std::size_t thread = blockIdx.x * blockDim.x + threadIdx.x;
        Summary own{0, 0, 0};
        for (std::size_t i = thread; i < n; i += gridDim.x * blockDim.x) {
          const double before = x[i] - own.mean;
          own.count += 1;
          own.mean += before / own.count;
          own.squares += before * (x[i] - own.mean);
        }
        parts[thread] = own;
      }

      Statistics one_pass_statistics(
  - replace: |-
      static Scratch scratch;  // static, so that the buffer is still there for the next call
        const Summary empty{0.0, 0.0, 0.0};
        const Summary all =
            thrust::transform_reduce(thrust::device(scratch), x, x + n, Summarise{}, empty, Merge{});
    with: |-
      DeviceBuffer<Summary> parts(4 * 128);
      running<<<4, 128>>>(x, n, parts.data());
      Summary all{0, 0, 0};
      for (const Summary& part : parts.to_host()) all = Merge{}(all, part);
