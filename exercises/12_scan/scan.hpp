// What exercise 12 must do. Every pointer is a device pointer, and n may be any size, even 0.
//
// A scan sets out[i] to the sum of the inputs up to and including in[i]. Sums wrap round at 2^32.
//
// Blocks may start in any order, even one at a time. So a block may wait only for one that it knows
// to have started.
#pragma once

#include <cstddef>

// The later steps are lent this many words of device memory, which hold rubbish at the start.
using Word = unsigned long long;
constexpr std::size_t workspace_words(std::size_t n) {
  return n / 64 + 64;
}

extern "C" {

// Step 1. Scans each run of 32 elements on its own, with shuffles. The last run may be short.
void scan_warps(const unsigned* in, unsigned* out, std::size_t n);

// Step 2. Scans each run of 256 elements on its own, with the help of shared memory.
void scan_blocks(const unsigned* in, unsigned* out, std::size_t n);

// Step 3. Scans the whole array, with many blocks and as many kernels as it needs.
void scan_grid(const unsigned* in, unsigned* out, std::size_t n, Word* workspace);

// Step 4. The same, but only one launch reads the data.
void scan_one_pass(const unsigned* in, unsigned* out, std::size_t n, Word* workspace);

// Step 5. Copies the elements that are above `limit` to the front of `out`, in their order, and
// returns how many there are. `out` has room for n.
std::size_t compact(const unsigned* in, unsigned* out, std::size_t n, unsigned limit,
                    Word* workspace);
}
