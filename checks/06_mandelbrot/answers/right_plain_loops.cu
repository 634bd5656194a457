// What the hints lead to: one plain dwell for everything, borders combined with atomics, and a fast
// step that has only its tiles.
#include "common/device_buffer.hpp"
#include "mandelbrot.hpp"

struct Number {
  float re, im;
  __device__ Number operator*(Number b) const {
    return {re * b.re - im * b.im, im * b.re + re * b.im};
  }
  __device__ Number operator+(Number b) const { return {re + b.re, im + b.im}; }
};

__device__ int dwell_at(Frame f, int x, int y) {
  const Number c{f.left + x * f.step_x, f.top + y * f.step_y};
  int n = 0;
  for (Number z = c; n < max_dwell && z.re * z.re + z.im * z.im < 4; n++) z = z * z + c;
  return n;
}

__device__ int border(Frame f, Region r) {
  __shared__ int low, high;
  if (threadIdx.x == 0) low = max_dwell, high = 0;
  __syncthreads();
  const auto see = [&](int x, int y) {
    const int dwell = dwell_at(f, r.x + x, r.y + y);
    atomicMin(&low, dwell);
    atomicMax(&high, dwell);
  };
  for (int x = threadIdx.x; x < r.width; x += blockDim.x) see(x, 0), see(x, r.height - 1);
  for (int y = threadIdx.x; y < r.height; y += blockDim.x) see(0, y), see(r.width - 1, y);
  __syncthreads();
  return low == high ? low : mixed;
}

template <typename T>
__device__ void paint(T* dwells, Frame f, Region r, int common, int first, int stride) {
  for (int i = first; i < r.width * r.height; i += stride) {
    const int x = r.x + i % r.width, y = r.y + i / r.width;
    dwells[size_t(y) * f.width + x] = common == mixed ? dwell_at(f, x, y) : common;
  }
}

__global__ void paint_region(int* dwells, Frame f, Region r, int common) {
  paint(dwells, f, r, common, blockIdx.x * blockDim.x + threadIdx.x, gridDim.x * blockDim.x);
}

__global__ void borders(const Region* regions, int* common, Frame f) {
  const int dwell = border(f, regions[blockIdx.x]);
  if (threadIdx.x == 0) common[blockIdx.x] = dwell;
}

__global__ void recurse(int* dwells, Frame f, Region p, Subdivision s, int depth, Launches* count) {
  const int k = gridDim.x, i = blockIdx.x, j = blockIdx.y;
  const Region r{p.x + i * p.width / k, p.y + j * p.height / k,
                 (i + 1) * p.width / k - i * p.width / k,
                 (j + 1) * p.height / k - j * p.height / k};
  const int common = border(f, r);
  if (threadIdx.x != blockDim.x - 1) return;
  const bool deeper =
      common == mixed && depth + 1 < s.max_depth && min(r.width, r.height) / s.subdiv > min_side;
  if (deeper) {
    recurse<<<dim3(s.subdiv, s.subdiv), 64>>>(dwells, f, r, s, depth + 1, count);
  } else {
    paint_region<<<r.width * r.height / 1024 + 1, 256>>>(dwells, f, r, common);
  }
  unsigned& made = deeper ? count->block : common == mixed ? count->per_pixel : count->fill;
  atomicInc(cudaGetLastError() == cudaSuccess ? &made : &count->failed, ~0U);
}

template <typename T>
__global__ void tiles(T* dwells, Frame f) {
  const int x = blockIdx.x * 32, y = blockIdx.y * 32;
  if (x >= f.width || y >= f.height) return;
  const Region r{x, y, min(32, f.width - x), min(32, f.height - y)};
  paint(dwells, f, r, border(f, r), threadIdx.x, blockDim.x);
}

void dwells_per_pixel(int* dwells, Frame f) {
  paint_region<<<f.height + 1, 96>>>(dwells, f, {0, 0, f.width, f.height}, mixed);
}

void test_borders(const Region* regions, int* common, int count, Frame f) {
  if (count > 0) borders<<<count, 48>>>(regions, common, f);
}

void dwells_recursive(int* dwells, Frame f, Subdivision s, Launches* count) {
  if (f.width == 0 || f.height == 0) return;
  const dim3 grid(s.init_subdiv, s.init_subdiv);
  recurse<<<grid, 64>>>(dwells, f, {0, 0, f.width, f.height}, s, 1, count);
}

size_t launches_below(int side, Subdivision s, int depth) {
  if (depth + 1 >= s.max_depth || side / s.subdiv <= min_side) return 1;
  return 1 + s.subdiv * s.subdiv *
                 launches_below(side / s.subdiv + (side % s.subdiv > 0), s, depth + 1);
}

void reserve_launches(Frame f, Subdivision s) {
  const int side = ((f.width < f.height ? f.width : f.height) + s.init_subdiv - 1) / s.init_subdiv;
  const size_t need = launches_below(side, s, 1) * s.init_subdiv * s.init_subdiv;
  CUDA_CHECK(cudaDeviceSetLimit(cudaLimitDevRuntimePendingLaunchCount, need + need / 2));
}

void dwells_fast(int* dwells, Frame f) {
  tiles<<<dim3(f.width / 32 + 1, f.height / 32 + 1), 64>>>(dwells, f);
}

void dwells_to_host(std::uint16_t* dwells, Frame f) {
  DeviceBuffer<std::uint16_t> picture(size_t(f.width) * f.height + 1);
  tiles<<<dim3(f.width / 32 + 1, f.height / 32 + 1), 64>>>(picture.data(), f);
  CUDA_CHECK(cudaMemcpyAsync(dwells, picture.data(), picture.bytes() - 2, cudaMemcpyDeviceToHost));
  CUDA_CHECK(cudaStreamSynchronize(0));
}
