// The contract of exercise 13. You write these functions in matmul.cu; do not change this file.
//
// Each sets c to the product of a and b. All three are separate arrays in device memory, stored row
// after row, at addresses that are multiples of 16:
//
//   c[i * n + j] = the sum, for p from 0 to k - 1, of a[i * k + p] * b[p * n + j]
#pragma once

// a is m by k, b is k by n, and c is m by n. Each may be anything from 0 to 500,000, so an index
// may not fit in an int. With k = 0, c is all zeros.
struct Sizes {
  int m, n, k;
};

extern "C" {

// Step 1. A thread for each element of c, with coalesced accesses.
void multiply_plain(const float* a, const float* b, float* c, Sizes sizes);

// Step 2. Tiles of a and b pass through shared memory, so each global load serves at least 8
// multiplications.
void multiply_tiled(const float* a, const float* b, float* c, Sizes sizes);

// Step 3. As step 2, and each thread keeps at least 4 by 4 elements of c in registers. It copies
// each value from the tiles into a variable once, and uses it for a whole row or column of them.
void multiply_registers(const float* a, const float* b, float* c, Sizes sizes);

// Step 4. As step 3, and shared memory is read 16 bytes at a time. So is global memory, when n and
// k are multiples of 4.
void multiply_fast(const float* a, const float* b, float* c, Sizes sizes);
}
