// Exercise 06, solved: the Mandelbrot set, where the way to be fast is to skip work.
#include "mandelbrot.hpp"

#include <algorithm>
#include <cfloat>
#include <cmath>

#include "common/check.hpp"
#include "common/device_buffer.hpp"

constexpr int block_size = 128;
constexpr int tile_side = 32;  // a block paints a square of this many pixels each way

struct Complex {
  float re, im;
};

__device__ Complex point_at(Frame frame, int x, int y) {
  return {frame.left + x * frame.step_x, frame.top + y * frame.step_y};
}

// z * z + c in four instructions. fmaf(a, b, c) is a * b + c, rounded once.
__device__ Complex next(Complex z, Complex c) {
  return {fmaf(z.re, z.re, fmaf(-z.im, z.im, c.re)), fmaf(2 * z.re, z.im, c.im)};
}

// False for infinity and NaN too, which is what an escaped z soon becomes.
__device__ bool is_bounded(Complex z) {
  return fmaf(z.re, z.re, z.im * z.im) < 4;
}

// The largest picture has more pixels than an int can count, but not more than an unsigned can.
__device__ unsigned index_of(Frame frame, unsigned x, unsigned y) {
  return y * frame.width + x;
}

__host__ __device__ dim3 grid_to_cover(int width, int height, int block_width, int block_height) {
  return dim3((width + block_width - 1) / block_width, (height + block_height - 1) / block_height);
}

bool is_empty(Frame frame) {
  return frame.width == 0 || frame.height == 0;
}

// Step 1: a thread for each pixel

__device__ int plain_dwell(Complex c) {
  int dwell = 0;
  for (Complex z = c; dwell < max_dwell && is_bounded(z); z = next(z, c)) ++dwell;
  return dwell;
}

__global__ void each_pixel(int* dwells, Frame frame) {
  const int x = blockIdx.x * blockDim.x + threadIdx.x;
  const int y = blockIdx.y * blockDim.y + threadIdx.y;
  if (x >= frame.width || y >= frame.height) return;
  dwells[index_of(frame, x, y)] = plain_dwell(point_at(frame, x, y));
}

void dwells_per_pixel(int* dwells, Frame frame) {
  if (is_empty(frame)) return;  // a grid of no blocks is an error
  const dim3 block(32, 4);
  each_pixel<<<grid_to_cover(frame.width, frame.height, block.x, block.y), block>>>(dwells, frame);
  CUDA_CHECK(cudaGetLastError());
}

// A quicker dwell. It belongs to step 5, but comes first because it speeds up steps 2 and 3 too.

// These two shapes hold nine tenths of the set, and none of their points ever escapes.
__device__ bool in_cardioid_or_bulb(Complex c) {
  const float im2 = c.im * c.im;
  const float q = (c.re - 0.25F) * (c.re - 0.25F) + im2;
  return q * (q + c.re - 0.25F) < 0.25F * im2 || (c.re + 1) * (c.re + 1) + im2 < 0.0625F;
}

// Moves z on by `steps` steps, unless it would have escaped by then. A z that escapes never comes
// back, so one test at the end does for them all.
template <int steps>
__device__ bool try_steps(Complex& z, Complex c) {
  Complex ahead = z;
#pragma unroll
  for (int step = 0; step < steps; ++step) ahead = next(ahead, c);
  if (!is_bounded(ahead)) return false;
  z = ahead;
  return true;
}

__device__ int quick_dwell(Complex c) {
  static_assert(max_dwell % 16 == 0);
  if (in_cardioid_or_bulb(c)) return max_dwell;
  Complex z = c;
  int dwell = 0;
  while (dwell < max_dwell && try_steps<16>(z, c)) dwell += 16;
  if (dwell == max_dwell) return dwell;
  // It escapes within the next 16 steps: a binary search finds which.
  if (try_steps<8>(z, c)) dwell += 8;
  if (try_steps<4>(z, c)) dwell += 4;
  if (try_steps<2>(z, c)) dwell += 2;
  if (try_steps<1>(z, c)) dwell += 1;
  return is_bounded(z) ? dwell + 1 : dwell;
}

// Step 2: the border test

// Numbers the pixels of the top row, the bottom row, the left column and the right column in turn.
__device__ Complex border_point(Frame frame, Region r, int i) {
  const int j = i - 2 * r.width;
  const int x = i < r.width ? i : j < 0 ? i - r.width : j < r.height ? 0 : r.width - 1;
  const int y = i < r.width ? 0 : j < 0 ? r.height - 1 : j < r.height ? j : j - r.height;
  return point_at(frame, r.x + x, r.y + y);
}

// The whole block calls this together, and every thread gets the answer.
__device__ int border_dwell(Frame frame, Region region) {
  __shared__ int corner;
  // A thread with no pixel of its own repeats the last, so that every thread has a dwell to offer.
  const int length = 2 * (region.width + region.height);
  const int thread = threadIdx.x;
  const int dwell = quick_dwell(border_point(frame, region, min(thread, length - 1)));
  if (thread == 0) corner = dwell;
  __syncthreads();  // the corner's dwell is written before it is read

  bool agrees = dwell == corner;
  for (int i = thread + block_size; agrees && i < length; i += block_size) {
    agrees = quick_dwell(border_point(frame, region, i)) == dwell;
  }
  return __syncthreads_and(agrees) ? dwell : mixed;
}

__global__ void test_border(const Region* regions, int* common, Frame frame) {
  const int dwell = border_dwell(frame, regions[blockIdx.x]);
  if (threadIdx.x == 0) common[blockIdx.x] = dwell;
}

void test_borders(const Region* regions, int* common, int count, Frame frame) {
  if (count == 0) return;
  test_border<<<count, block_size>>>(regions, common, frame);
  CUDA_CHECK(cudaGetLastError());
}

// Painting a tile, for steps 3 and 5. `store(x, y, dwell)` puts a dwell in its place.

__device__ Region tile_of_block(Region region) {
  const int left = blockIdx.x * tile_side;
  const int top = blockIdx.y * tile_side;
  return {region.x + left, region.y + top, min(tile_side, region.width - left),
          min(tile_side, region.height - top)};
}

// Memory sets the pace here, so a warp writes a whole row of the tile at a time.
template <typename Store>
__device__ void fill_tile(Region tile, int dwell, Store store) {
  const int x = threadIdx.x % tile_side;
  if (x >= tile.width) return;
#pragma unroll 1
  for (int y = threadIdx.x / tile_side; y < tile.height; y += block_size / tile_side) {
    store(tile.x + x, tile.y + y, dwell);
  }
}

// A warp takes as long as its slowest pixel, so it gets a patch of 8 by 4, whose dwells are more
// alike than those of a row of 32. Each warp works down a strip of the tile, 8 pixels wide.
template <typename Store>
__device__ void compute_tile(Region tile, Frame frame, Store store) {
  const int warp = threadIdx.x / 32;
  const int lane = threadIdx.x % 32;
  const int x = 8 * warp + lane % 8;
  if (x >= tile.width) return;
  for (int y = lane / 8; y < tile.height; y += 4) {
    store(tile.x + x, tile.y + y, quick_dwell(point_at(frame, tile.x + x, tile.y + y)));
  }
}

// Step 3: a kernel that launches kernels

struct PlainStore {
  int* dwells;
  Frame frame;
  __device__ void operator()(int x, int y, int dwell) const {
    dwells[index_of(frame, x, y)] = dwell;
  }
};

__global__ void fill_region(int* dwells, Frame frame, Region region, int dwell) {
  fill_tile(tile_of_block(region), dwell, PlainStore{dwells, frame});
}

__global__ void compute_region(int* dwells, Frame frame, Region region) {
  compute_tile(tile_of_block(region), frame, PlainStore{dwells, frame});
}

// Each part ends where the next begins, so no pixel is left over when the cut is not even.
__device__ Region part_for_block(Region whole) {
  const int left = blockIdx.x * whole.width / gridDim.x;
  const int right = (blockIdx.x + 1) * whole.width / gridDim.x;
  const int top = blockIdx.y * whole.height / gridDim.y;
  const int bottom = (blockIdx.y + 1) * whole.height / gridDim.y;
  return {whole.x + left, whole.y + top, right - left, bottom - top};
}

__host__ __device__ bool may_subdivide(Subdivision rule, int depth, int shorter_side) {
  return depth + 1 < rule.max_depth && shorter_side / rule.subdiv > min_side;
}

__global__ void subdivide(int* dwells, Frame frame, Region parent, Subdivision rule, int depth,
                          Launches* launches) {
  const Region region = part_for_block(parent);
  const int dwell = border_dwell(frame, region);
  if (threadIdx.x != 0) return;  // a launch is made by every thread that reaches it

  // The region goes by value: a child cannot follow a pointer to its parent's variables.
  const dim3 tiles = grid_to_cover(region.width, region.height, tile_side, tile_side);
  unsigned* count = nullptr;
  if (dwell != mixed) {
    fill_region<<<tiles, block_size>>>(dwells, frame, region, dwell);
    count = &launches->fill;
  } else if (may_subdivide(rule, depth, min(region.width, region.height))) {
    const dim3 parts(rule.subdiv, rule.subdiv);
    subdivide<<<parts, block_size>>>(dwells, frame, region, rule, depth + 1, launches);
    count = &launches->block;
  } else {
    compute_region<<<tiles, block_size>>>(dwells, frame, region);
    count = &launches->per_pixel;
  }
  // Only this thread can learn that its launch failed. The host would see success, and a hole.
  if (cudaGetLastError() != cudaSuccess) count = &launches->failed;
  atomicAdd(count, 1U);
}

void dwells_recursive(int* dwells, Frame frame, Subdivision subdivision, Launches* launches) {
  if (is_empty(frame)) return;
  const Region whole{0, 0, frame.width, frame.height};
  const dim3 parts(subdivision.init_subdiv, subdivision.init_subdiv);
  subdivide<<<parts, block_size>>>(dwells, frame, whole, subdivision, 1, launches);
  CUDA_CHECK(cudaGetLastError());
}

// Step 4: room for the launches

// Every region makes one launch, and a launch is pending until its own children have finished. At
// worst every border is mixed, and all the launches of all depths are pending at once.
std::size_t most_launches(Frame frame, Subdivision rule) {
  std::size_t total = 0;
  std::size_t regions = 1;
  int side = std::min(frame.width, frame.height);
  for (int depth = 1;; ++depth) {
    const int parts = depth == 1 ? rule.init_subdiv : rule.subdiv;
    regions *= static_cast<std::size_t>(parts) * parts;
    side = (side + parts - 1) / parts;  // of the largest part
    total += regions;
    if (!may_subdivide(rule, depth, side)) return total;
  }
}

// No more than that, because each place in the queue takes memory.
void reserve_launches(Frame frame, Subdivision subdivision) {
  constexpr std::size_t default_limit = 2048;
  const std::size_t limit = std::max(default_limit, most_launches(frame, subdivision));
  CUDA_CHECK(cudaDeviceSetLimit(cudaLimitDevRuntimePendingLaunchCount, limit));
}

// Step 5: no child launches, and half the picture where the other half is its reflection

// The set is the same above and below the real axis. If the rows lie evenly about that axis, row y
// looks the same as row sum - y. Returns that sum, or -1 if no row has a twin.
int mirror_sum(Frame frame) {
  const double exact = -2.0 * frame.top / frame.step_y;
  const double sum = std::round(exact);
  const bool even = std::abs(exact - sum) <= sum * FLT_EPSILON;  // as near as floats can say
  return even && sum < 2.0 * frame.height ? static_cast<int>(sum) : -1;
}

template <typename Dwell>
struct MirrorStore {
  Dwell* dwells;
  Frame frame;
  int sum;
  __device__ void operator()(int x, int y, int dwell) const {
    dwells[index_of(frame, x, y)] = dwell;
    const int twin = sum - y;
    if (twin > y && twin < frame.height) dwells[index_of(frame, x, twin)] = dwell;
  }
};

// A border far enough out goes right round the set, and says nothing about what is inside it.
__device__ bool holds_origin(Frame frame, Region tile) {
  const Complex first = point_at(frame, tile.x, tile.y);
  const Complex last = point_at(frame, tile.x + tile.width, tile.y + tile.height);
  return first.re < 0 && first.im < 0 && last.re > 0 && last.im > 0;
}

// The regions are all one size, so there is nothing to launch: the block paints what it has tested.
template <typename Dwell>
__global__ void paint_tiles(MirrorStore<Dwell> store, Region band) {
  const Region tile = tile_of_block(band);
  const int dwell = border_dwell(store.frame, tile);
  if (dwell != mixed && !holds_origin(store.frame, tile)) {
    fill_tile(tile, dwell, store);
  } else {
    compute_tile(tile, store.frame, store);
  }
}

template <typename Dwell>
void paint_rows(MirrorStore<Dwell> store, int first, int end) {
  if (first >= end) return;
  const Region band{0, first, store.frame.width, end - first};
  const dim3 tiles = grid_to_cover(band.width, band.height, tile_side, tile_side);
  paint_tiles<<<tiles, block_size>>>(store, band);
  CUDA_CHECK(cudaGetLastError());
}

template <typename Dwell>
void paint(Dwell* dwells, Frame frame) {
  const MirrorStore<Dwell> store{dwells, frame, mirror_sum(frame)};
  paint_rows(store, 0, (store.sum + 2) / 2);       // down to the axis, with their twins
  paint_rows(store, store.sum + 1, frame.height);  // past the last twin
}

void dwells_fast(int* dwells, Frame frame) {
  if (!is_empty(frame)) paint(dwells, frame);
}

// Step 6: the copy takes longer than the drawing, so halve its bytes

void dwells_to_host(std::uint16_t* dwells, Frame frame) {
  if (is_empty(frame)) return;
  DeviceBuffer<std::uint16_t> picture(static_cast<std::size_t>(frame.width) * frame.height);
  paint(picture.data(), frame);
  CUDA_CHECK(cudaMemcpy(dwells, picture.data(), picture.bytes(), cudaMemcpyDeviceToHost));
}
