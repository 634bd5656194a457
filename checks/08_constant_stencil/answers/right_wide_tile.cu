// The weights as a constant struct, a tile in dynamic shared memory whose halo the first threads
// load, and a fast step that keeps its tile.
#include "stencil.hpp"

__constant__ Weights filter;

__device__ long clamped(long i, long n) {
  return max(0L, min(i, n - 1));
}

__global__ void direct(const float* in, float* out, long n, const float* weights) {
  for (long i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += gridDim.x * blockDim.x) {
    float sum = 0;
    for (int d = radius; d >= -radius; d--) {
      sum += in[clamped(i + d, n)] * (weights ? weights[radius + d] : filter.weight[radius + d]);
    }
    out[i] = sum;
  }
}

__device__ float around(const float* centre) {
  float sum = 0;
  for (int d = -radius; d <= radius; d++) sum = fmaf(centre[d], filter.weight[radius + d], sum);
  return sum;
}

__global__ void tiled(const float* in, float* out, long n) {
  extern __shared__ float tile[];
  const int t = threadIdx.x;
  const long i = long(blockIdx.x) * blockDim.x + t;
  tile[radius + t] = in[clamped(i, n)];
  if (t < radius) {
    tile[t] = in[clamped(i - radius, n)];
    tile[radius + blockDim.x + t] = in[clamped(i + blockDim.x, n)];
  }
  __syncthreads();
  if (i < n) out[i] = around(tile + radius + t);
}

__global__ void wide(const float* in, float* out, long n) {
  __shared__ float4 packs[64 + 4];
  for (int p = threadIdx.x; p < 64 + 4; p += 64) {
    const long i = 256L * blockIdx.x + 4 * p - radius;
    if (i >= 0 && i + 4 <= n) {
      packs[p] = *reinterpret_cast<const float4*>(in + i);
    } else {
      packs[p] = {in[clamped(i, n)], in[clamped(i + 1, n)], in[clamped(i + 2, n)],
                  in[clamped(i + 3, n)]};
    }
  }
  __syncthreads();
  const float* mine = reinterpret_cast<const float*>(packs + 2 + threadIdx.x);
  const long i = 256L * blockIdx.x + 4 * threadIdx.x;
  if (i + 4 <= n) {
    const float4 sums{around(mine), around(mine + 1), around(mine + 2), around(mine + 3)};
    *reinterpret_cast<float4*>(out + i) = sums;
  } else {
    for (int j = 0; i + j < n; j++) out[i + j] = around(mine + j);
  }
}

void stencil_plain(const float* in, float* out, size_t n, const float* weights) {
  direct<<<7, 96>>>(in, out, n, weights);
}

void stencil_constant(const float* in, float* out, size_t n, Weights weights) {
  cudaMemcpyToSymbol(filter, &weights, sizeof filter);
  direct<<<7, 96>>>(in, out, n, nullptr);
}

void stencil_tiled(const float* in, float* out, size_t n, Weights weights) {
  cudaMemcpyToSymbol(filter, &weights, sizeof filter);
  if (n > 0) tiled<<<(n + 31) / 32, 32, (32 + 2 * radius) * sizeof(float)>>>(in, out, n);
}

void stencil_fast(const float* in, float* out, size_t n, Weights weights) {
  cudaMemcpyToSymbol(filter, &weights, sizeof filter);
  if (n > 0) wide<<<(n + 255) / 256, 64>>>(in, out, n);
}
