// Mandelbrot as it is usually written, which the benchmark measures the others against: an escape
// test after every step, and one pixel a thread in blocks of 64 by 4.
#include <cstddef>

#include "common/check.hpp"
#include "mandelbrot.hpp"

namespace {

constexpr int block_width = 64;
constexpr int block_height = 4;
constexpr int block_size = block_width * block_height;

__device__ int dwell_at(Frame frame, int column, int row) {
  const float c_re = frame.left + column * frame.step_x;
  const float c_im = frame.top + row * frame.step_y;
  float re = c_re;
  float im = c_im;
  int dwell = 0;
  // A complex product and a sum. Left to choose what to fuse, a compiler can move a launch or two.
  while (dwell < max_dwell && fmaf(re, re, im * im) < 4) {
    const float next_re = fmaf(re, re, -(im * im)) + c_re;
    im = fmaf(re, im, im * re) + c_im;
    re = next_re;
    ++dwell;
  }
  return dwell;
}

// Works out each pixel when `dwell` is mixed, and otherwise fills with it.
__global__ void paint(int* dwells, Frame frame, Region region, int dwell) {
  const int x = region.x + blockIdx.x * block_width + threadIdx.x;
  const int y = region.y + blockIdx.y * block_height + threadIdx.y;
  if (x >= region.x + region.width || y >= region.y + region.height) return;
  dwells[static_cast<std::size_t>(y) * frame.width + x] =
      dwell == mixed ? dwell_at(frame, x, y) : dwell;
}

__host__ __device__ void launch_paint(int* dwells, Frame frame, Region region, int dwell) {
  const dim3 grid((region.width + block_width - 1) / block_width,
                  (region.height + block_height - 1) / block_height);
  paint<<<grid, dim3(block_width, block_height)>>>(dwells, frame, region, dwell);
}

__device__ int border_dwell(Frame frame, Region r) {
  __shared__ int lowest, highest;
  if (threadIdx.x == 0) {
    lowest = max_dwell;
    highest = 0;
  }
  __syncthreads();
  int low = max_dwell;
  int high = 0;
  for (int i = threadIdx.x; i < max(r.width, r.height); i += block_size) {
    for (int edge = 0; edge < 4; ++edge) {
      const int x = edge < 2 ? min(i, r.width - 1) : (edge - 2) * (r.width - 1);
      const int y = edge < 2 ? edge * (r.height - 1) : min(i, r.height - 1);
      const int dwell = dwell_at(frame, r.x + x, r.y + y);
      low = min(low, dwell);
      high = max(high, dwell);
    }
  }
  atomicMin(&lowest, low);
  atomicMax(&highest, high);
  __syncthreads();
  return lowest == highest ? lowest : mixed;
}

__global__ void subdivide(int* dwells, Frame frame, Region parent, Subdivision rule, int depth,
                          Launches* launches) {
  const int left = blockIdx.x * parent.width / gridDim.x;
  const int right = (blockIdx.x + 1) * parent.width / gridDim.x;
  const int top = blockIdx.y * parent.height / gridDim.y;
  const int bottom = (blockIdx.y + 1) * parent.height / gridDim.y;
  const Region region{parent.x + left, parent.y + top, right - left, bottom - top};
  const int dwell = border_dwell(frame, region);
  if (threadIdx.x != 0) return;

  unsigned* count = dwell == mixed ? &launches->per_pixel : &launches->fill;
  if (dwell == mixed && depth + 1 < rule.max_depth &&
      min(region.width, region.height) / rule.subdiv > min_side) {
    subdivide<<<dim3(rule.subdiv, rule.subdiv), block_size>>>(dwells, frame, region, rule,
                                                              depth + 1, launches);
    count = &launches->block;
  } else {
    launch_paint(dwells, frame, region, dwell);
  }
  atomicAdd(cudaGetLastError() == cudaSuccess ? count : &launches->failed, 1U);
}

}  // namespace

extern "C" void baseline_per_pixel(int* dwells, Frame frame) {
  launch_paint(dwells, frame, {0, 0, frame.width, frame.height}, mixed);
  CUDA_CHECK(cudaGetLastError());
}

extern "C" void baseline_recursive(int* dwells, Frame frame, Subdivision rule, Launches* launches) {
  const Region whole{0, 0, frame.width, frame.height};
  subdivide<<<dim3(rule.init_subdiv, rule.init_subdiv), block_size>>>(dwells, frame, whole, rule, 1,
                                                                      launches);
  CUDA_CHECK(cudaGetLastError());
}
