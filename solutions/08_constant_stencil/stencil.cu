// Exercise 08, solved: a stencil, in which every input is wanted by 17 threads.
#include "stencil.hpp"

#include "common/check.hpp"

// Signed, because the stencil reaches below index 0, and wide enough for any array.
using Index = long long;

constexpr int block_size = 256;

unsigned blocks_to_cover(std::size_t n, std::size_t per_block) {
  return (n + per_block - 1) / per_block;
}

__device__ Index thread_index() {
  return Index{blockIdx.x} * blockDim.x + threadIdx.x;
}

// Every read that may fall off an end goes through here.
__device__ float sample(const float* in, Index n, Index i) {
  return in[i < 0 ? 0 : i >= n ? n - 1 : i];
}

// `window` starts at the first of an output's 17 inputs.
__device__ float apply(const float* weights, const float* window) {
  float sum = 0;
#pragma unroll
  for (int k = 0; k < taps; ++k) sum += weights[k] * window[k];
  return sum;
}

// Testing 17 indices takes longer than the sum, so only the outputs near an end do it.
__device__ float weighted_sum(const float* in, Index n, Index i, const float* weights) {
  if (i >= radius && i + radius < n) return apply(weights, in + i - radius);
  float sum = 0;
#pragma unroll 1
  for (int k = 0; k < taps; ++k) sum += weights[k] * sample(in, n, i + k - radius);
  return sum;
}

// Step 1: 34 loads for each output

__global__ void plain_kernel(const float* in, float* out, Index n, const float* weights) {
  const Index i = thread_index();
  if (i < n) out[i] = weighted_sum(in, n, i, weights);
}

void stencil_plain(const float* in, float* out, std::size_t n, const float* weights) {
  if (n == 0) return;  // a grid of no blocks is an error
  plain_kernel<<<blocks_to_cover(n, block_size), block_size>>>(in, out, n, weights);
  CUDA_CHECK(cudaGetLastError());
}

// Step 2: the weights in constant memory

// All the lanes of a warp want the same weight at once, which is what constant memory is built for.
__constant__ float constant_weights[taps];

// The copy waits for earlier kernels, so they never see the new weights.
void set_weights(const Weights& weights) {
  CUDA_CHECK(cudaMemcpyToSymbol(constant_weights, weights.weight, sizeof weights.weight));
}

__global__ void constant_kernel(const float* in, float* out, Index n) {
  const Index i = thread_index();
  if (i < n) out[i] = weighted_sum(in, n, i, constant_weights);
}

void stencil_constant(const float* in, float* out, std::size_t n, Weights weights) {
  if (n == 0) return;
  set_weights(weights);
  constant_kernel<<<blocks_to_cover(n, block_size), block_size>>>(in, out, n);
  CUDA_CHECK(cudaGetLastError());
}

// Step 3: a tile with a halo

__global__ void tiled_kernel(const float* in, float* out, Index n) {
  constexpr int tile_size = block_size + 2 * radius;
  __shared__ float tile[tile_size];
  // Threads past the end load too: their slots are the halo of the last outputs.
  const Index tile_start = Index{blockIdx.x} * block_size - radius;
  for (int slot = threadIdx.x; slot < tile_size; slot += block_size) {
    tile[slot] = sample(in, n, tile_start + slot);
  }
  __syncthreads();  // each thread reads slots that 16 others wrote

  const Index i = thread_index();
  if (i < n) out[i] = apply(constant_weights, &tile[threadIdx.x]);
}

void stencil_tiled(const float* in, float* out, std::size_t n, Weights weights) {
  if (n == 0) return;
  set_weights(weights);
  tiled_kernel<<<blocks_to_cover(n, block_size), block_size>>>(in, out, n);
  CUDA_CHECK(cudaGetLastError());
}

// Step 4: four outputs from five loads

// Four neighbouring outputs share 20 inputs, which fit in registers. Neighbouring threads load much
// the same packs, and the cache serves those, so there is no tile and no barrier.
__global__ void fast_kernel(const float* in, float* out, Index n) {
  static_assert(radius % 4 == 0, "the window must start on a multiple of 16 bytes");
  const Index first = 4 * thread_index();
  if (first < radius || first + 4 + radius > n) {
    // Only the few threads at the two ends come here, so this may be slow.
#pragma unroll 1
    for (Index i = first; i < first + 4 && i < n; ++i) {
      out[i] = weighted_sum(in, n, i, constant_weights);
    }
    return;
  }

  // With the loops unrolled every index is a constant, so this array becomes 20 registers.
  float window[4 + 2 * radius];
  const auto* packs = reinterpret_cast<const float4*>(in + first - radius);
#pragma unroll
  for (int p = 0; p < 1 + radius / 2; ++p) {
    const float4 pack = packs[p];
    window[4 * p] = pack.x;
    window[4 * p + 1] = pack.y;
    window[4 * p + 2] = pack.z;
    window[4 * p + 3] = pack.w;
  }
  *reinterpret_cast<float4*>(out + first) =
      make_float4(apply(constant_weights, window), apply(constant_weights, window + 1),
                  apply(constant_weights, window + 2), apply(constant_weights, window + 3));
}

void stencil_fast(const float* in, float* out, std::size_t n, Weights weights) {
  if (n == 0) return;
  set_weights(weights);
  constexpr int threads = 128;
  fast_kernel<<<blocks_to_cover(n, 4 * threads), threads>>>(in, out, n);
  CUDA_CHECK(cudaGetLastError());
}
