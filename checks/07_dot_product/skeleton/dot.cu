// Exercise 07: dot product. The lesson is README.md, and dot.hpp says what each function must do.
// Check your work with ./workbook check 7
#include "dot.hpp"

#include "common/check.hpp"

void dot_tiles(const double* a, const double* b, std::size_t n, double* sums) {
  // TODO (step 1): launch a block of tile_size threads for each tile. It puts its products in
  // shared memory, adds them in a tree, and writes one sum.
}

void dot_atomic(const double* a, const double* b, std::size_t n, double* result) {
  // TODO (step 2): as step 1, but one thread of each block adds the block's sum to *result.
}

void dot_shuffled(const double* a, const double* b, std::size_t n, double* result) {
  // TODO (step 3): add within each warp with shuffles, and then add the sums of the warps.
}

void dot_fast(const double* a, const double* b, std::size_t n, double* result) {
  // TODO (step 4): launch fewer threads, and let each add up several products of its own first.
}
