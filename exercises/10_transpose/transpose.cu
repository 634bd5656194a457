// Exercise 10: transpose a matrix. The lesson is README.md, and transpose.hpp says what each
// function must do. Check your work with ./workbook check 10
#include "transpose.hpp"

#include <cstddef>

#include "common/check.hpp"

void transpose_plain(const float* in, float* out, int rows, int columns) {
  // TODO (step 1): write a kernel in which each thread moves one element, and launch a 2D grid.
}

void transpose_tiled(const float* in, float* out, int rows, int columns) {
  // TODO (step 2): write a kernel whose blocks load a tile into shared memory along rows of `in`,
  // and store it along rows of `out`.
}

void transpose_conflict_free(const float* in, float* out, int rows, int columns) {
  // TODO (step 3): do the same, with a tile whose columns can be read with no bank conflicts.
}

void transpose_fast(const float* in, float* out, int rows, int columns) {
  // TODO (step 4): do the same, with each thread moving several elements of the tile.
}
