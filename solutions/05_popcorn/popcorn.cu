// Exercise 05, solved: the Popcorn fractal, in which many threads add to the same pixel.
#include "popcorn.hpp"

#include "common/check.hpp"
#include "common/device_buffer.hpp"
#include "common/device_info.hpp"

// Stands for a point outside the picture. No pixel has this index.
constexpr unsigned no_pixel = 0xffffffff;

// The size of the picture, and its scale. Dividing is slow, so the host does it once.
struct Canvas {
  int width, height;
  float units_per_column, units_per_row;
  float columns_per_unit, rows_per_unit;
};

struct Point {
  float x, y;
};

Canvas make_canvas(int width, int height) {
  return {width, height, 10.0F / width, 10.0F / height, width / 10.0F, height / 10.0F};
}

std::size_t pixel_count(int width, int height) {
  return static_cast<std::size_t>(width) * height;
}

unsigned blocks_to_cover(std::size_t count, unsigned per_block) {
  return (count + per_block - 1) / per_block;
}

// From a corner, rounding would decide which of four pixels a point is in.
__device__ Point centre_of(Canvas canvas, int column, int row) {
  return {5 - (column + 0.5F) * canvas.units_per_column, (row + 0.5F) * canvas.units_per_row - 5};
}

// __cosf is two instructions, where cosf is some twenty. Its error, near 1e-6 here, is about as
// large as the rounding of the angle itself.
template <bool fast>
__device__ float cosine(float angle) {
  return fast ? __cosf(angle) : cosf(angle);
}

// Every constant is a float. One double among them would make the whole line double.
template <bool fast>
__device__ Point advance(Point p, float a) {
  constexpr float pi = 3.14159265F;
  p.x += a * cosine<fast>(31.1F * a + p.y + cosine<fast>(-43.4F * a + pi * p.x));
  p.y += a * cosine<fast>(-43.3F * a + p.x + cosine<fast>(22.2F * a + pi * p.y));
  return p;
}

struct Place {
  int column, row;
};

// A cast alone rounds towards zero, and would pull points from -1 to 0 into the picture.
__device__ Place place_of(Canvas canvas, Point p) {
  return {static_cast<int>(floorf(0.5F * canvas.width - p.x * canvas.columns_per_unit)),
          static_cast<int>(floorf(0.5F * canvas.height + p.y * canvas.rows_per_unit))};
}

// Each axis has its own test: a point just past the right edge has the index of a pixel in the next
// row. As unsigned, a negative number is huge, so one comparison covers both ends.
__device__ unsigned pixel_at(Canvas canvas, Place place) {
  const unsigned column = place.column, row = place.row;
  const unsigned width = canvas.width, height = canvas.height;
  return column < width && row < height ? row * width + column : no_pixel;
}

// Step 1: one atomic for each hit

// The kernel cannot do this itself: one block would wipe the hits that another has already added.
void clear(unsigned* hits, std::size_t pixels) {
  CUDA_CHECK(cudaMemset(hits, 0, pixels * sizeof *hits));
}

__device__ void follow_orbit(unsigned* hits, Canvas canvas, int column, int row, float a) {
  Point point = centre_of(canvas, column, row);
  for (int step = 0; step < orbit_steps; ++step) {
    point = advance<false>(point, a);
    const unsigned pixel = pixel_at(canvas, place_of(canvas, point));
    // Any thread may hit any pixel. With +=, two could read the same count and lose a hit.
    if (pixel != no_pixel) atomicAdd(&hits[pixel], 1U);
  }
}

__global__ void count_1d(unsigned* hits, Canvas canvas, std::size_t pixels, float a) {
  const std::size_t stride = std::size_t{gridDim.x} * blockDim.x;
  for (std::size_t i = std::size_t{blockIdx.x} * blockDim.x + threadIdx.x; i < pixels;
       i += stride) {
    follow_orbit(hits, canvas, i % canvas.width, i / canvas.width, a);
  }
}

void count_hits_1d(unsigned* hits, int width, int height, float a) {
  const std::size_t pixels = pixel_count(width, height);
  if (pixels == 0) return;  // a launch of no blocks is an error
  clear(hits, pixels);
  count_1d<<<32 * multiprocessor_count(), 128>>>(hits, make_canvas(width, height), pixels, a);
  CUDA_CHECK(cudaGetLastError());
}

// Step 2: a grid shaped like the picture

__global__ void count_2d(unsigned* hits, Canvas canvas, float a) {
  const int column = blockIdx.x * blockDim.x + threadIdx.x;
  const int row = blockIdx.y * blockDim.y + threadIdx.y;
  if (column < canvas.width && row < canvas.height) follow_orbit(hits, canvas, column, row, a);
}

void count_hits_2d(unsigned* hits, int width, int height, float a) {
  const std::size_t pixels = pixel_count(width, height);
  if (pixels == 0) return;
  clear(hits, pixels);
  // x runs along a row, so that a warp starts on neighbouring addresses.
  const dim3 block(32, 8);
  const dim3 grid(blocks_to_cover(width, block.x), blocks_to_cover(height, block.y));
  count_2d<<<grid, block>>>(hits, make_canvas(width, height), a);
  CUDA_CHECK(cudaGetLastError());
}

// Step 3: colour

// __powf is right to about six digits, and a byte holds fewer than three.
__device__ std::uint8_t shade(Channel channel, float strength) {
  const float level = 1 - channel.depth * __powf(strength, channel.exponent);
  return __float2int_rn(255 * level);  // rounds to the nearest, where a cast would round down
}

__global__ void colour(const unsigned* hits, Rgba* image, std::size_t pixels, Palette palette) {
  const std::size_t stride = std::size_t{gridDim.x} * blockDim.x;
  for (std::size_t i = std::size_t{blockIdx.x} * blockDim.x + threadIdx.x; i < pixels;
       i += stride) {
    const float strength = fminf(1, sqrtf(hits[i] * (1 / hits_for_full_strength)));
    image[i] = {shade(palette.red, strength), shade(palette.green, strength),
                shade(palette.blue, strength), 255};
  }
}

void colour_hits(const unsigned* hits, Rgba* image, std::size_t pixels, Palette palette) {
  if (pixels == 0) return;
  constexpr int threads = 256;
  constexpr int pixels_per_thread = 4;  // with fewer, starting the blocks shows in the time
  const unsigned blocks = blocks_to_cover(pixels, threads * pixels_per_thread);
  colour<<<blocks, threads>>>(hits, image, pixels, palette);
  CUDA_CHECK(cudaGetLastError());
}

// Step 4: the counts stay on the device

void draw_popcorn(Rgba* image, int width, int height, float a, Palette palette) {
  const std::size_t pixels = pixel_count(width, height);
  if (pixels == 0) return;
  DeviceBuffer<unsigned> hits(pixels);
  DeviceBuffer<Rgba> colours(pixels);
  // All three go into one stream, so each starts when the one before it has finished.
  count_hits_fast(hits.data(), width, height, a);
  colour_hits(hits.data(), colours.data(), pixels, palette);
  CUDA_CHECK(cudaMemcpy(image, colours.data(), colours.bytes(), cudaMemcpyDeviceToHost));
}

// Step 5: merge the hits
//
// Atomics on one address take turns, and orbits crowd into a few pixels. Orbits that start together
// mostly stay together, so a warp merges its hits, and then the block merges those of its warps.

constexpr int warp_size = 32;
constexpr unsigned whole_warp = 0xffffffff;
constexpr int block_rows = 8;  // a block is 32 by 8, so each warp starts on one row
constexpr int block_size = warp_size * block_rows;
constexpr int slot_count = 2048;
constexpr int steps_per_flush = 16;
static_assert(orbit_steps % steps_per_flush == 0);

// Counts for the pixels that a block has hit lately. A slot belongs to the first pixel to claim it.
struct Tally {
  unsigned owner[slot_count];
  unsigned hits[slot_count];
};

// Any patch of 53 by 38 pixels gets a slot for each pixel, wherever the orbits have wandered. The
// width is odd, so that the pixels of a column fall in different banks.
__device__ unsigned slot_for(Place place) {
  constexpr unsigned patch_width = 53;
  return (place.row * patch_width + place.column) % slot_count;
}

// Neighbouring lanes with the same pixel form a run, and the last of them speaks for it.
//
//   pixel     7  7  7  4  9  9
//   length    1  2  3  1  1  2
//   ends_here .  .  x  x  .  x
struct Run {
  unsigned length;  // up to and including this lane
  bool ends_here;
};

// The whole warp must call this together.
__device__ Run find_run(unsigned pixel) {
  const unsigned lane = threadIdx.x;
  const unsigned next = __shfl_down_sync(whole_warp, pixel, 1);
  const bool ends_here = next != pixel || lane == warp_size - 1;
  const unsigned lanes_below = (1U << lane) - 1;
  const unsigned ends_below = __ballot_sync(whole_warp, ends_here) & lanes_below;
  const unsigned first_lane = warp_size - __clz(ends_below);  // just past the highest of those
  return {lane - first_lane + 1, ends_here};
}

__device__ void add_hits(Tally& tally, unsigned* hits, unsigned slot, unsigned pixel,
                         unsigned count) {
  // One atomic both tests the slot and claims it, so that two pixels cannot both find it free.
  const unsigned owner = atomicCAS(&tally.owner[slot], no_pixel, pixel);
  if (owner == no_pixel || owner == pixel) {
    atomicAdd(&tally.hits[slot], count);
  } else {
    atomicAdd(&hits[pixel], count);  // the slot is taken: slower, but no hit is lost
  }
}

__global__ void count_merged(unsigned* hits, Canvas canvas, float a) {
  __shared__ Tally tally;
  const int thread = threadIdx.y * warp_size + threadIdx.x;
  const int column = blockIdx.x * warp_size + threadIdx.x;
  const int row = blockIdx.y * block_rows + threadIdx.y;
  // A thread past the edge counts nothing, but stays for its part in the shuffles and the flush.
  const bool has_orbit = column < canvas.width && row < canvas.height;
  Point point = centre_of(canvas, column, row);

  for (int done = 0; done < orbit_steps; done += steps_per_flush) {
    // The orbits have moved on, so their old pixels give up their slots.
    for (int first = 0; first < slot_count; first += block_size) {
      tally.owner[first + thread] = no_pixel;
      tally.hits[first + thread] = 0;
    }
    __syncthreads();  // every slot is empty before any is claimed

#pragma unroll
    for (int step = 0; step < steps_per_flush; ++step) {
      point = advance<true>(point, a);
      const Place place = place_of(canvas, point);
      const unsigned pixel = has_orbit ? pixel_at(canvas, place) : no_pixel;
      const Run run = find_run(pixel);
      if (run.ends_here && pixel != no_pixel) {
        add_hits(tally, hits, slot_for(place), pixel, run.length);
      }
    }
    __syncthreads();  // every hit is in before the slots are read

    // No barrier follows: each thread goes on to empty the very slots that it reads here.
    for (int first = 0; first < slot_count; first += block_size) {
      const unsigned pixel = tally.owner[first + thread];
      if (pixel != no_pixel) atomicAdd(&hits[pixel], tally.hits[first + thread]);
    }
  }
}

void count_hits_fast(unsigned* hits, int width, int height, float a) {
  const std::size_t pixels = pixel_count(width, height);
  if (pixels == 0) return;
  clear(hits, pixels);
  const dim3 block(warp_size, block_rows);
  const dim3 grid(blocks_to_cover(width, block.x), blocks_to_cover(height, block.y));
  count_merged<<<grid, block>>>(hits, make_canvas(width, height), a);
  CUDA_CHECK(cudaGetLastError());
}
