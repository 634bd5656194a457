about: The functor points to a mean that lives on the host.
step: 2
kind: host-pointer
line: "*mean"
edits:
  - replace: |-
      double mean;
        __host__ __device__ double operator()(double x) const { return (x - mean) * (x - mean); }
    with: |-
      const double* mean;
      __host__ __device__ double operator()(double x) const { return (x - *mean) * (x - *mean); }
  - replace: |-
      SquaredDistance{mean}
    with: |-
      SquaredDistance{&mean}
