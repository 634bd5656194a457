// The least that each step asks for: tiles of 8 by 8, patches of 4 by 4 neighbours, no prefetch.
#include <cstddef>

#include "matmul.hpp"

__device__ float get(const float* x, int rows, int columns, int r, int c) {
  return r < rows && c < columns ? x[size_t(r) * columns + c] : 0.0F;
}

template <bool wide>
__device__ float4 get4(const float* x, int rows, int columns, int r, int c) {
  if (wide && columns % 4 == 0 && r < rows && c < columns) {
    return reinterpret_cast<const float4*>(x)[(size_t(r) * columns + c) / 4];
  }
  return make_float4(get(x, rows, columns, r, c), get(x, rows, columns, r, c + 1),
                     get(x, rows, columns, r, c + 2), get(x, rows, columns, r, c + 3));
}

__global__ void flat(const float* a, const float* b, float* c, Sizes s) {
  const size_t i = size_t(blockIdx.x) * blockDim.x + threadIdx.x;
  if (i >= size_t(s.m) * s.n) return;
  double sum = 0;
  for (size_t p = 0; p < s.k; p++) sum += double(a[i / s.n * s.k + p]) * b[p * s.n + i % s.n];
  c[i] = sum;
}

__global__ void tiles(const float* a, const float* b, float* c, Sizes s) {
  __shared__ float as[8][8], bs[8][8];
  const int x = threadIdx.x, y = threadIdx.y, j = 8 * blockIdx.x + x, i = 8 * blockIdx.y + y;
  float sum = 0;
  for (int t = 0; t < (s.k + 7) / 8; t++) {
    __syncthreads();
    as[y][x] = get(a, s.m, s.k, i, 8 * t + x);
    bs[y][x] = get(b, s.k, s.n, 8 * t + y, j);
    __syncthreads();
    for (int p = 0; p < 8; p++) sum += as[y][p] * bs[p][x];
  }
  if (i < s.m && j < s.n) c[size_t(i) * s.n + j] = sum;
}

template <bool wide>
__device__ float4 read4(const float4& from) {
  if (wide) return from;
  return make_float4(from.x, from.y, from.z, from.w);
}

template <bool wide>
__global__ void patches(const float* a, const float* b, float* c, Sizes s) {
  __shared__ float4 as[8][8], bs[8][8];
  const int t = threadIdx.x, top = 32 * blockIdx.y, left = 32 * blockIdx.x;
  float sums[4][4] = {};
  for (int k0 = 0; k0 < s.k; k0 += 8) {
    const float4 v = get4<wide>(a, s.m, s.k, top + t / 2, k0 + t % 2 * 4);
    const float parts[] = {v.x, v.y, v.z, v.w};
    for (int e = 0; e < 4; e++) reinterpret_cast<float*>(as[t % 2 * 4 + e])[t / 2] = parts[e];
    bs[t / 8][t % 8] = get4<wide>(b, s.k, s.n, k0 + t / 8, left + t % 8 * 4);
    __syncthreads();
    for (int p = 0; p < 8; p++) {
      const float4 u = read4<wide>(as[p][t / 8]), w = read4<wide>(bs[p][t % 8]);
      const float us[] = {u.x, u.y, u.z, u.w}, ws[] = {w.x, w.y, w.z, w.w};
      for (int e = 0; e < 16; e++) sums[e / 4][e % 4] += us[e / 4] * ws[e % 4];
    }
    __syncthreads();
  }
  for (int e = 0; e < 16; e++) {
    const int i = top + t / 8 * 4 + e / 4, j = left + t % 8 * 4 + e % 4;
    if (i < s.m && j < s.n) c[size_t(i) * s.n + j] = sums[e / 4][e % 4];
  }
}

dim3 cover(Sizes s, int side) {
  return dim3(s.n > 0 ? (s.n - 1) / side + 1 : 1, s.m > 0 ? (s.m - 1) / side + 1 : 1);
}

void multiply_plain(const float* a, const float* b, float* c, Sizes s) {
  flat<<<size_t(s.m) * s.n / 128 + 1, 128>>>(a, b, c, s);
}

void multiply_tiled(const float* a, const float* b, float* c, Sizes s) {
  tiles<<<cover(s, 8), dim3(8, 8)>>>(a, b, c, s);
}

void multiply_registers(const float* a, const float* b, float* c, Sizes s) {
  patches<false><<<cover(s, 32), 64>>>(a, b, c, s);
}

void multiply_fast(const float* a, const float* b, float* c, Sizes s) {
  patches<true><<<cover(s, 32), 64>>>(a, b, c, s);
}
