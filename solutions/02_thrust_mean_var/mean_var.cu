// Exercise 02: mean and variance with Thrust.
#include "mean_var.hpp"

#include <cmath>

#include <thrust/copy.h>
#include <thrust/execution_policy.h>
#include <thrust/iterator/counting_iterator.h>
#include <thrust/reduce.h>
#include <thrust/transform.h>
#include <thrust/transform_reduce.h>

#include "common/device_buffer.hpp"

// Step 1: square.

struct Square {
  __host__ __device__ double operator()(double x) const { return x * x; }
};

void square(const double* in, double* out, std::size_t n) {
  // A plain pointer does not say where it points. Without thrust::device, Thrust takes it for host
  // memory and runs the loop on the CPU.
  thrust::transform(thrust::device, in, in + n, out, Square{});
}

// Step 2: two passes.

struct Add {
  __host__ __device__ double operator()(double a, double b) const { return a + b; }
};

// A functor is copied to the GPU with its members, which is how the mean gets there.
struct SquaredDistance {
  double mean;
  __host__ __device__ double operator()(double x) const { return (x - mean) * (x - mean); }
};

Statistics two_pass_statistics(const double* x, std::size_t n) {
  if (n == 0) return {0.0, 0.0};
  // The first value sets the type of the sum: 0 in place of 0.0 would add in int.
  const double mean = thrust::reduce(thrust::device, x, x + n, 0.0) / n;
  // Each square is added as soon as it is made, so no array of squares is written or read back.
  const double squares =
      thrust::transform_reduce(thrust::device, x, x + n, SquaredDistance{mean}, 0.0, Add{});
  return {mean, squares / n};
}

// Step 3: the high values.

struct IsAbove {
  double limit;
  __host__ __device__ bool operator()(double x) const { return x > limit; }
};

std::size_t find_high_values(const double* x, std::size_t n, Statistics statistics,
                             std::size_t* indices) {
  const IsAbove is_high{statistics.mean + std::sqrt(statistics.variance)};
  // This reads as the array 0, 1, 2, ... and takes no memory.
  const thrust::counting_iterator<std::size_t> index(0);
  // x is the stencil: its elements are tested, and the indices beside them are copied.
  const std::size_t* end = thrust::copy_if(thrust::device, index, index + n, x, indices, is_high);
  return end - indices;
}

// Step 4: one pass.

// A reduction needs a little device memory for its partial results. Left alone, Thrust calls
// cudaMalloc and cudaFree every time. thrust::device(scratch) makes it borrow this buffer, which
// serves one reduction at a time.
class Scratch {
 public:
  using value_type = char;

  char* allocate(std::size_t bytes) {
    if (bytes > buffer_.size()) buffer_ = DeviceBuffer<char>(bytes);
    return buffer_.data();
  }

  void deallocate(char* /*memory*/, std::size_t /*bytes*/) {}

 private:
  DeviceBuffer<char> buffer_{0};
};

// All that we need to know about a group of values.
struct Summary {
  double count;
  double mean;
  double squares;  // the sum of the squared distances from this group's own mean
};

struct Summarise {
  __host__ __device__ Summary operator()(double x) const { return {1.0, x, 0.0}; }
};

// The summary of two groups together. Nothing is ever taken away from `squares`, so its digits
// cannot cancel. Thrust merges in any order, and that changes only the rounding.
struct Merge {
  __host__ __device__ Summary operator()(Summary a, Summary b) const {
    const double count = a.count + b.count;
    if (count == 0) return a;
    const double share = b.count / count;
    const double gap = b.mean - a.mean;
    return {count, a.mean + share * gap, a.squares + b.squares + a.count * share * gap * gap};
  }
};

Statistics one_pass_statistics(const double* x, std::size_t n) {
  if (n == 0) return {0.0, 0.0};
  static Scratch scratch;  // static, so that the buffer is still there for the next call
  const Summary empty{0.0, 0.0, 0.0};
  const Summary all =
      thrust::transform_reduce(thrust::device(scratch), x, x + n, Summarise{}, empty, Merge{});
  return {all.mean, all.squares / n};
}
