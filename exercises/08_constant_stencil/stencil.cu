// Exercise 08: a stencil. The lesson is README.md, and stencil.hpp says what each function must do.
// Check your work with ./workbook check 8
#include "stencil.hpp"

#include "common/check.hpp"

void stencil_plain(const float* in, float* out, std::size_t n, const float* weights) {
  // TODO (step 1): write a kernel in which each thread works out one weighted sum, and launch it.
}

void stencil_constant(const float* in, float* out, std::size_t n, Weights weights) {
  // TODO (step 2): copy the weights to a __constant__ array, and launch a kernel that reads them
  // from there.
}

void stencil_tiled(const float* in, float* out, std::size_t n, Weights weights) {
  // TODO (step 3): write a kernel whose blocks first load their inputs, with a halo on each side,
  // into shared memory.
}

void stencil_fast(const float* in, float* out, std::size_t n, Weights weights) {
  // TODO (step 4): write a kernel in which each thread works out four neighbouring outputs, and
  // loads and stores float4.
}
