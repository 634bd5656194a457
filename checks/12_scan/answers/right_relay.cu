// Doubling in shared memory, and blocks that pass the sum on in a strict relay, with fences.
#include "scan.hpp"

namespace {

constexpr int threads = 256;

__global__ void warps(const unsigned* in, unsigned* out, size_t n) {
  const size_t i = blockIdx.x * size_t{32} + threadIdx.x;
  const unsigned mask = __ballot_sync(0xffffffff, i < n);
  if (i >= n) return;
  unsigned sum = in[i];
  for (unsigned d = 1; d < 32; d *= 2) {
    const unsigned below = __shfl_up_sync(mask, sum, d);
    sum += threadIdx.x >= d ? below : 0;
  }
  out[i] = sum;
}

__device__ unsigned block_scan(unsigned value) {
  __shared__ unsigned sums[2][threads];
  int side = 0;
  for (unsigned d = 1; d < threads; d *= 2, side = 1 - side) {
    sums[side][threadIdx.x] = value;
    __syncthreads();
    if (threadIdx.x >= d) value += sums[side][threadIdx.x - d];
  }
  return value;
}

__global__ void blocks(const unsigned* in, unsigned* out, size_t n) {
  const size_t i = blockIdx.x * size_t{threads} + threadIdx.x;
  const unsigned sum = block_scan(i < n ? in[i] : 0);
  if (i < n) out[i] = sum;
}

struct Relay {
  Word tickets, done, sum;
};

template <bool compacting>
__global__ void relay(const unsigned* in, unsigned* out, size_t n, unsigned limit, Relay* state) {
  __shared__ Word tile, before;
  if (threadIdx.x == 0) tile = atomicAdd(&state->tickets, 1);
  __syncthreads();
  const size_t i = tile * threads + threadIdx.x;
  const unsigned value = i < n ? in[i] : 0;
  const unsigned sum = block_scan(compacting ? value > limit : value);
  if (threadIdx.x == threads - 1) {
    while (atomicAdd(&state->done, 0) != tile) continue;
    __threadfence();
    before = state->sum;
    state->sum = before + sum;
    __threadfence();
    atomicAdd(&state->done, 1);
  }
  __syncthreads();
  if (compacting && value > limit) out[before + sum - 1] = value;
  if (!compacting && i < n) out[i] = before + sum;
}

template <bool compacting>
Word run(const unsigned* in, unsigned* out, size_t n, unsigned limit, Word* workspace) {
  Relay state{};
  cudaMemcpy(workspace, &state, sizeof state, cudaMemcpyHostToDevice);
  relay<compacting>
      <<<n / threads + 1, threads>>>(in, out, n, limit, reinterpret_cast<Relay*>(workspace));
  cudaMemcpy(&state, workspace, sizeof state, cudaMemcpyDeviceToHost);
  return state.sum;
}

}  // namespace

void scan_warps(const unsigned* in, unsigned* out, size_t n) {
  warps<<<n / 32 + 1, 32>>>(in, out, n);
}

void scan_blocks(const unsigned* in, unsigned* out, size_t n) {
  blocks<<<n / threads + 1, threads>>>(in, out, n);
}

void scan_grid(const unsigned* in, unsigned* out, size_t n, Word* workspace) {
  run<false>(in, out, n, 0, workspace);
}

void scan_one_pass(const unsigned* in, unsigned* out, size_t n, Word* workspace) {
  run<false>(in, out, n, 0, workspace);
}

size_t compact(const unsigned* in, unsigned* out, size_t n, unsigned limit, Word* workspace) {
  return run<true>(in, out, n, limit, workspace);
}
