// The contract of exercise 10. You write these functions in transpose.cu; do not change this file.
//
// `in` is a matrix of `rows` by `columns`, and `out` one of `columns` by `rows`. They are separate
// arrays in device memory, each stored row after row. For every row r and column c of `in`:
//
//   out[c * rows + r] = in[r * columns + c]
//
// Each side may be anything from 0 to 500,000, so an index may not fit in an int.
#pragma once

extern "C" {

// Step 1. In any way.
void transpose_plain(const float* in, float* out, int rows, int columns);

// Step 2. Through shared memory, so that both the loads and the stores are coalesced.
void transpose_tiled(const float* in, float* out, int rows, int columns);

// Step 3. As step 2, with no bank conflicts.
void transpose_conflict_free(const float* in, float* out, int rows, int columns);

// Step 4. As step 3, with each thread moving at least four elements.
void transpose_fast(const float* in, float* out, int rows, int columns);
}
