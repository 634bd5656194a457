// Exercise 13: multiply matrices. The lesson is README.md, and matmul.hpp says what each function
// must do. Check your work with ./workbook check 13
#include "matmul.hpp"

#include <cstddef>

#include "common/check.hpp"

void multiply_plain(const float* a, const float* b, float* c, Sizes sizes) {
  // TODO (step 1): write a kernel in which each thread sums one element of c, and launch a 2D grid.
}

void multiply_tiled(const float* a, const float* b, float* c, Sizes sizes) {
  // TODO (step 2): write a kernel whose blocks pass tiles of a and b through shared memory.
}

void multiply_registers(const float* a, const float* b, float* c, Sizes sizes) {
  // TODO (step 3): use larger tiles, and let each thread sum a patch of c in a local array.
}

void multiply_fast(const float* a, const float* b, float* c, Sizes sizes) {
  // TODO (step 4): do the same, loading float4 from shared memory, and from global memory where the
  // rows are aligned.
}
