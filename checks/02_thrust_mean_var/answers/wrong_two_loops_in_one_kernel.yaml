about: Each thread loops once for its mean and again for its squares.
step: 4
kind: technique
says: "2.0 times"
edits:
  - replace: |-
      Statistics one_pass_statistics(
    with: |-
      __global__ void twice(const double* x, std::size_t n, Summary* parts) {
        const std::size_t thread = blockIdx.x * blockDim.x + threadIdx.x;
        const std::size_t stride = gridDim.x * blockDim.x;
        Summary own{0, 0, 0};
        for (std::size_t i = thread; i < n; i += stride) own = {own.count + 1, own.mean + x[i], 0};
        if (own.count > 0) own.mean /= own.count;
        for (std::size_t i = thread; i < n; i += stride) own.squares += SquaredDistance{own.mean}(x[i]);
        parts[thread] = own;
      }

      Statistics one_pass_statistics(
  - replace: |-
      const Summary all =
            thrust::transform_reduce(thrust::device(scratch), x, x + n, Summarise{}, empty, Merge{});
    with: |-
      DeviceBuffer<Summary> parts(4 * 128);
      twice<<<4, 128>>>(x, n, parts.data());
      Summary all = empty;
      for (const Summary& part : parts.to_host()) all = Merge{}(all, part);
