// The usual first attempts, which the benchmark measures the others against.
#include <thrust/device_vector.h>
#include <thrust/execution_policy.h>
#include <thrust/reduce.h>
#include <thrust/transform_reduce.h>

#include "common/device_buffer.hpp"
#include "exercises/02_thrust_mean_var/mean_var.hpp"

namespace {

struct Add {
  __host__ __device__ double operator()(double a, double b) const { return a + b; }
};

struct SquaredDistance {
  double mean;
  __host__ __device__ double operator()(double x) const { return (x - mean) * (x - mean); }
};

template <typename Policy>
Statistics two_passes(Policy policy, const double* x, std::size_t n) {
  const double mean = thrust::reduce(policy, x, x + n, 0.0) / n;
  return {mean, thrust::transform_reduce(policy, x, x + n, SquaredDistance{mean}, 0.0, Add{}) / n};
}

// Lends Thrust a whole page of 2 MiB. A small buffer would keep a page open for other small ones,
// and so make cudaMalloc cheap for the other baselines too.
struct Page {
  using value_type = char;
  char* allocate(std::size_t /*bytes*/) { return buffer.data(); }
  void deallocate(char* /*memory*/, std::size_t /*bytes*/) {}

  DeviceBuffer<char> buffer{2 << 20};
};

}  // namespace

extern "C" {

Statistics two_pass_baseline(const double* x, std::size_t n) {
  return two_passes(thrust::device, x, n);
}

// What a parameter of type thrust::device_vector<double> costs when its & is left out.
Statistics by_value_baseline(const double* x, std::size_t n) {
  const auto first = thrust::device_pointer_cast(x);
  const thrust::device_vector<double> copy(first, first + n);
  return two_passes(thrust::device, thrust::raw_pointer_cast(copy.data()), n);
}

Statistics no_allocation_baseline(const double* x, std::size_t n) {
  static Page page;
  return two_passes(thrust::device(page), x, n);
}

// x is in host memory.
Statistics host_thrust_baseline(const double* x, std::size_t n) {
  return two_passes(thrust::host, x, n);
}
}
