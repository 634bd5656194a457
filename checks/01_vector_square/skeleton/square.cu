// Exercise 01: square a vector. The lesson is README.md, and square.hpp says what each function
// must do. Check your work with ./workbook check 1
#include "square.hpp"

#include "common/check.hpp"

void square_simple(const double* in, double* out, std::size_t n) {
  // TODO (step 1): above this function, write a kernel in which each thread squares one element.
  // Here, launch it with enough blocks to cover n.
}

void square_strided(const double* in, double* out, std::size_t n, int blocks, int threads) {
  // TODO (step 2): write a kernel with a grid-stride loop, and launch it as <<<blocks, threads>>>.
}

void square_from_host(const double* in, double* out, std::size_t n) {
  // TODO (step 3): allocate device memory, copy `in` to it, square it there, copy the result to
  // `out`, and free what you allocated. Check every call.
}

void square_fast(const double* in, double* out, std::size_t n) {
  // TODO (step 4): write a kernel in which each thread loads two elements before it stores either,
  // and launch it. Neighbouring threads must still touch neighbouring elements.
}
