// Exercise 02: mean and variance with Thrust. The lesson is README.md, and mean_var.hpp says what
// each function must do. Check your work with ./workbook check 2
#include "mean_var.hpp"

#include <cmath>

#include <thrust/copy.h>
#include <thrust/execution_policy.h>
#include <thrust/iterator/counting_iterator.h>
#include <thrust/reduce.h>
#include <thrust/transform.h>
#include <thrust/transform_reduce.h>

#include "common/device_buffer.hpp"

void square(const double* in, double* out, std::size_t n) {
  // TODO (step 1): above this function, write a functor that squares a double. Here, apply it to
  // every element with thrust::transform.
}

Statistics two_pass_statistics(const double* x, std::size_t n) {
  // TODO (step 2): find the mean with thrust::reduce. Then add up the squared distances from it
  // with thrust::transform_reduce.
  return {0.0, 0.0};
}

std::size_t find_high_values(const double* x, std::size_t n, Statistics statistics,
                             std::size_t* indices) {
  // TODO (step 3): copy the index of each high value to `indices` with thrust::copy_if, and return
  // how many there are.
  return 0;
}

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

Statistics one_pass_statistics(const double* x, std::size_t n) {
  // TODO (step 4): turn each value into a summary, and merge all the summaries in one reduction.
  // When that passes, lend the reduction a static Scratch.
  return {0.0, 0.0};
}
