// Exercise 03: what a branch costs. The lesson is README.md, and branch.hpp says what each function
// must do. Check your work with ./workbook check 3
#include "branch.hpp"

#include <cmath>

#include "common/check.hpp"

void apply_with_flag(const float* in, float* out, std::size_t n, int repeats, bool use_sine) {
  // TODO (step 1): write one kernel that takes use_sine as an argument and tests it inside its
  // loop, and launch it.
}

void apply_templated(const float* in, float* out, std::size_t n, int repeats, bool use_sine) {
  // TODO (step 2): write the kernel again with the flag as a template parameter. Here, choose
  // which of its two versions to launch.
}

void apply_divergent(const float* in, float* out, std::size_t n, int repeats,
                     const bool* use_sine) {
  // TODO (step 3): write a kernel in which each thread follows the flag of its own element.
}

void apply_grouped(const float* in, float* out, std::size_t n, int repeats, const bool* use_sine) {
  // TODO (step 4): let each block sort its elements into sines and cosines first, so that the
  // threads of most warps all take the same side.
}

// For x in [-1, 1] these are within 9e-8 of sine and 2.1e-7 of cosine. Outside, they are useless.
__device__ float small_sine(float x) {
  const float t = x * x;
  return x + x * t * (-0.166666582f + t * (0.0083318036f - t * 0.000194321095f));
}

__device__ float small_cosine(float x) {
  const float t = x * x;
  return 0.999999821f + t * (-0.49999392f + t * (0.041636277f - t * 0.00134003675f));
}

void apply_fast(const float* in, float* out, std::size_t n, int repeats, bool use_sine) {
  // TODO (step 5): as step 2, but with small_sine and small_cosine wherever they are safe. When
  // that passes, give each thread several values.
}
