// Exercise 03: what a branch costs.
#include "branch.hpp"

#include <cmath>

#include "common/check.hpp"

constexpr int threads_per_block = 256;

// The number of blocks that cover n elements.
unsigned blocks_for(std::size_t n, std::size_t elements_per_block) {
  return (n + elements_per_block - 1) / elements_per_block;
}

// This thread's place in the grid.
__device__ std::size_t thread_index() {
  return std::size_t{blockIdx.x} * blockDim.x + threadIdx.x;
}

// Step 1: the flag as an argument.

__global__ void flag_kernel(const float* in, float* out, std::size_t n, int repeats,
                            bool use_sine) {
  const std::size_t i = thread_index();
  if (i >= n) return;
  float x = in[i];  // x lives in a register: one load and one store, however many repeats
  // All threads agree, so no warp diverges. Still, the test is made in every repeat.
  for (int k = 0; k < repeats; ++k) x = use_sine ? sinf(x) : cosf(x);
  out[i] = x;
}

void apply_with_flag(const float* in, float* out, std::size_t n, int repeats, bool use_sine) {
  if (n == 0) return;  // a grid of no blocks is an error
  flag_kernel<<<blocks_for(n, threads_per_block), threads_per_block>>>(in, out, n, repeats,
                                                                       use_sine);
  CUDA_CHECK(cudaGetLastError());
}

// Step 2: the flag as a template parameter.

// The compiler makes two copies of this. Each knows its flag, and keeps only one side of the test.
template <bool use_sine>
__device__ float repeat(float x, int repeats) {
  for (int k = 0; k < repeats; ++k) x = use_sine ? sinf(x) : cosf(x);
  return x;
}

template <bool use_sine>
__global__ void templated_kernel(const float* in, float* out, std::size_t n, int repeats) {
  const std::size_t i = thread_index();
  if (i < n) out[i] = repeat<use_sine>(in[i], repeats);
}

void apply_templated(const float* in, float* out, std::size_t n, int repeats, bool use_sine) {
  if (n == 0) return;
  const unsigned blocks = blocks_for(n, threads_per_block);
  // A template argument must be a constant. So the branch moves to the host, where it runs once.
  if (use_sine) {
    templated_kernel<true><<<blocks, threads_per_block>>>(in, out, n, repeats);
  } else {
    templated_kernel<false><<<blocks, threads_per_block>>>(in, out, n, repeats);
  }
  CUDA_CHECK(cudaGetLastError());
}

// Step 3: a flag for each element.

__global__ void divergent_kernel(const float* in, float* out, std::size_t n, int repeats,
                                 const bool* use_sine) {
  const std::size_t i = thread_index();
  if (i >= n) return;
  // A warp that holds both kinds runs both loops in turn, each with some of its threads idle.
  out[i] = use_sine[i] ? repeat<true>(in[i], repeats) : repeat<false>(in[i], repeats);
}

void apply_divergent(const float* in, float* out, std::size_t n, int repeats,
                     const bool* use_sine) {
  if (n == 0) return;
  const unsigned blocks = blocks_for(n, threads_per_block);
  divergent_kernel<<<blocks, threads_per_block>>>(in, out, n, repeats, use_sine);
  CUDA_CHECK(cudaGetLastError());
}

// Step 4: grouped, so that warps agree.

// One warp of each block is still mixed. In a larger block that is a smaller share: 1 in 16 here.
constexpr int group_size = 512;

__global__ void grouped_kernel(const float* in, float* out, std::size_t n, int repeats,
                               const bool* use_sine) {
  __shared__ std::size_t order[group_size];  // thread t will work on element order[t]
  __shared__ int sines;
  __shared__ int cosines;
  if (threadIdx.x == 0) sines = cosines = 0;
  __syncthreads();  // nobody counts before the counters are cleared

  // Sines fill the list from the front, and cosines from the back. atomicAdd returns the old count,
  // so no two threads get the same slot. Threads past the end join in, so that every slot is set.
  const std::size_t mine = thread_index();
  const bool is_sine = mine < n && use_sine[mine];
  const int slot = is_sine ? atomicAdd(&sines, 1) : group_size - 1 - atomicAdd(&cosines, 1);
  order[slot] = mine;
  __syncthreads();  // nobody reads the list before it is complete

  const std::size_t i = order[threadIdx.x];
  if (i >= n) return;
  out[i] = use_sine[i] ? repeat<true>(in[i], repeats) : repeat<false>(in[i], repeats);
}

void apply_grouped(const float* in, float* out, std::size_t n, int repeats, const bool* use_sine) {
  if (n == 0) return;
  grouped_kernel<<<blocks_for(n, group_size), group_size>>>(in, out, n, repeats, use_sine);
  CUDA_CHECK(cudaGetLastError());
}

// Step 5: the fast version.

// For x in [-1, 1] these are within 9e-8 of sine and 2.1e-7 of cosine, in 5 and 4 instructions.
// They are close to the Taylor series, but fitted to the whole interval and not just to 0.
__device__ float small_sine(float x) {
  const float t = x * x;
  return x + x * t * (-0.166666582f + t * (0.0083318036f - t * 0.000194321095f));
}

__device__ float small_cosine(float x) {
  const float t = x * x;
  return 0.999999821f + t * (-0.49999392f + t * (0.041636277f - t * 0.00134003675f));
}

// With a body this short, counting the loop is a real part of the work. Four values share that.
constexpr int values_per_thread = 4;
constexpr int values_per_block = values_per_thread * threads_per_block;

template <bool use_sine>
__global__ void fast_kernel(const float* in, float* out, std::size_t n, int repeats) {
  // A thread's values lie a block's width apart, so that neighbouring threads load neighbours.
  const std::size_t first = std::size_t{blockIdx.x} * values_per_block + threadIdx.x;
  float values[values_per_thread];
  for (int j = 0; j < values_per_thread; ++j) {
    const std::size_t i = first + j * threads_per_block;
    float x = i < n ? in[i] : 0.0f;
    // The input may be any size, so the first repeat needs the real function.
    if (repeats > 0) x = use_sine ? sinf(x) : cosf(x);
    values[j] = x;
  }

  // From here on every value is a sine or a cosine, and so lies in [-1, 1].
  for (int k = 1; k < repeats; ++k) {
    for (float& x : values) x = use_sine ? small_sine(x) : small_cosine(x);
  }

  for (int j = 0; j < values_per_thread; ++j) {
    const std::size_t i = first + j * threads_per_block;
    if (i < n) out[i] = values[j];
  }
}

void apply_fast(const float* in, float* out, std::size_t n, int repeats, bool use_sine) {
  if (n == 0) return;
  const unsigned blocks = blocks_for(n, values_per_block);
  if (use_sine) {
    fast_kernel<true><<<blocks, threads_per_block>>>(in, out, n, repeats);
  } else {
    fast_kernel<false><<<blocks, threads_per_block>>>(in, out, n, repeats);
  }
  CUDA_CHECK(cudaGetLastError());
}
