// The contract of exercise 08. You write these functions in stencil.cu; do not change this file.
//
// Each sets out[i], for every i below n, to the weighted sum of the 17 inputs around in[i]:
//
//   weight[0] * in[i - 8] + weight[1] * in[i - 7] + ... + weight[16] * in[i + 8]
//
// An index below 0 stands for in[0], and one past the end for in[n - 1]. `in` and `out` are
// separate arrays in device memory, at addresses that are multiples of 16.
// n may be any size, even 0.
#pragma once

#include <cstddef>

constexpr int radius = 8;
constexpr int taps = 2 * radius + 1;

// They may differ from call to call, and need not be symmetric.
struct Weights {
  float weight[taps];
};

extern "C" {

// Step 1. The 17 weights are in device memory.
void stencil_plain(const float* in, float* out, std::size_t n, const float* weights);

// Step 2. The kernel reads the weights from a __constant__ variable.
void stencil_constant(const float* in, float* out, std::size_t n, Weights weights);

// Step 3. Each block loads its inputs into shared memory once, and works from there.
void stencil_tiled(const float* in, float* out, std::size_t n, Weights weights);

// Step 4. Global memory is loaded and stored 16 bytes at a time, apart from near the two ends.
void stencil_fast(const float* in, float* out, std::size_t n, Weights weights);
}
