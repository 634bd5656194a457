about: The reduction squares its second argument, which may be a partial sum.
step: 2
kind: non-associative
line: "SquaredDistance{mean}"
edits:
  - replace: |-
      double mean;
        __host__ __device__ double operator()(double x) const { return (x - mean) * (x - mean); }
    with: |-
      double mean;
      __host__ __device__ double operator()(double sum, double x) const {
        return sum + (x - mean) * (x - mean);
      }
  - replace: |-
      thrust::transform_reduce(thrust::device, x, x + n, SquaredDistance{mean}, 0.0, Add{})
    with: |-
      thrust::reduce(thrust::device, x, x + n, 0.0, SquaredDistance{mean})
