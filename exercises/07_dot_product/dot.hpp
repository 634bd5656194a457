// What exercise 07 must do. Every pointer is a device pointer, and n may be any size, even 0.
//
// The dot product of a and b is the sum of all a[i] * b[i]. Outputs hold rubbish at the start.
#pragma once

#include <cstddef>

constexpr int tile_size = 256;

extern "C" {

// Step 1. Sets sums[k] to the dot product of tile k, which is the tile_size elements from
// k * tile_size on. The last tile may be short. A block adds its tile in a tree, in shared memory.
void dot_tiles(const double* a, const double* b, std::size_t n, double* sums);

// Step 2. Sets *result to the whole dot product, with many blocks and at most one atomic for each.
void dot_atomic(const double* a, const double* b, std::size_t n, double* result);

// Step 3. The same, with shuffles in place of the tree, and so with at most three barriers.
void dot_shuffled(const double* a, const double* b, std::size_t n, double* result);

// Step 4. The same, with coalesced loads.
// For large n, it launches at most one thread for every four elements.
void dot_fast(const double* a, const double* b, std::size_t n, double* result);
}
