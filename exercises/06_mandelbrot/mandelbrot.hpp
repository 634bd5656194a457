// The contract of exercise 06. You write these functions in mandelbrot.cu; do not change this file.
//
// A pixel stands for a complex number c. Start with z = c, and replace z by z * z + c for as long
// as |z|^2 < 4, but at most 512 times. The number of replacements is the pixel's dwell.
#pragma once

#include <cstdint>

constexpr int max_dwell = 512;

// A rectangle of the complex plane.
struct View {
  float left, top;  // the real and imaginary parts of its first corner
  float width, height;
};

constexpr View whole_set{-1.5F, -1.0F, 2.0F, 2.0F};

// A picture, stored row after row. Pixel (x, y) has c = (left + x * step_x, top + y * step_y).
struct Frame {
  int width, height;  // each from 0 to 65,535
  float left, top;
  float step_x, step_y;  // above 0
};

inline Frame make_frame(int width, int height, View view) {
  const float step_x = width > 0 ? view.width / static_cast<float>(width) : 1;
  const float step_y = height > 0 ? view.height / static_cast<float>(height) : 1;
  return {width, height, view.left, view.top, step_x, step_y};
}

// A rectangle of pixels. Its border is its own first and last rows and columns.
struct Region {
  int x, y;
  int width, height;
};

// In place of a dwell, for a border whose pixels do not all have the same one.
constexpr int mixed = -1;

// The host cuts the picture into init_subdiv by init_subdiv regions, which have depth 1. A block
// tests the border of its region, and launches one kernel:
//
//   - if the border has one dwell, a kernel that fills the region with it;
//   - otherwise, if depth + 1 < max_depth and (shorter side) / subdiv > min_side, itself on
//     subdiv by subdiv regions;
//   - otherwise a kernel that works out each pixel of the region.
//
// When n pixels are cut into k parts, part i starts i * n / k pixels in.
struct Subdivision {
  int max_depth;    // at least 1
  int init_subdiv;  // at least 1; no more than the shorter side, unless that is 0
  int subdiv;       // at least 2
};

constexpr int min_side = 32;

// Launches made from the device. Each is counted once: by its kernel, or as failed.
struct Launches {
  unsigned per_pixel, fill, block;
  unsigned failed;
};

extern "C" {

// Step 1. Sets each element of `dwells`, in device memory, to the dwell of its pixel.
void dwells_per_pixel(int* dwells, Frame frame);

// Step 2. Sets common[i] to the dwell that the whole border of regions[i] has, or to `mixed`, for
// each i below `count`. Both are device memory. Each region is inside the frame, and not empty.
// The threads of a block share out the pixels of a border.
void test_borders(const Region* regions, int* common, int count, Frame frame);

// Step 3. Fills `dwells` by subdivision, and adds its launches to *launches, in device memory.
// It leaves the limit on pending launches as it finds it, and does not try a failed launch again.
void dwells_recursive(int* dwells, Frame frame, Subdivision subdivision, Launches* launches);

// Step 4. Sets the limit on pending launches so that step 3 can have all its launches pending at
// once, even if every border is mixed. It may be up to twice that number, or CUDA's default.
void reserve_launches(Frame frame, Subdivision subdivision);

// Step 5. As step 1, with far less work. Like step 3, it may miss a speck that touches no border.
void dwells_fast(int* dwells, Frame frame);

// Step 6. As step 5, but into pinned host memory, with only 2 bytes a pixel crossing the bus.
void dwells_to_host(std::uint16_t* dwells, Frame frame);
}
