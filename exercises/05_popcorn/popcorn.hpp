// The contract of exercise 05. You write these functions in popcorn.cu; do not change this file.
//
// The picture has `width` columns and `height` rows, each from 0 to 65,535, stored row after row.
// It shows x from 5 (left edge) to -5 (right edge), and y from -5 (top edge) to 5 (bottom edge).
//
// One orbit starts at the centre of each pixel, and takes 64 steps of size a, from 0 to 10:
//
//   x += a * cos( 31.1 * a + y + cos(-43.4 * a + pi * x))
//   y += a * cos(-43.3 * a + x + cos( 22.2 * a + pi * y))    (with the new x)
//
// After each step the pixel under (x, y) gets one hit. A point outside the picture hits nothing,
// but its orbit goes on and may come back. Counts wrap round at 2^32, as unsigned numbers do.
#pragma once

#include <cstddef>
#include <cstdint>

constexpr int orbit_steps = 64;

// Aligned, so that a thread can store a whole pixel with one access.
struct alignas(4) Rgba {
  std::uint8_t red, green, blue, opacity;
};

// A pixel has the strength s = min(1, sqrt(hits / 1000)). Each channel of its colour is
// 255 * (1 - depth * s^exponent), rounded to the nearest whole number. Its opacity is 255.
struct Channel {
  float depth;     // from 0 to 1
  float exponent;  // above 0
};

struct Palette {
  Channel red, green, blue;
};

constexpr float hits_for_full_strength = 1000;
constexpr Palette pale_palette{{0.5F, 0.4F}, {0.2F, 1.0F}, {0.4F, 1.4F}};
constexpr Palette strong_palette{{1.0F, 0.5F}, {0.9F, 1.0F}, {0.7F, 2.2F}};

extern "C" {

// Step 1. Sets each of the width * height elements of `hits` to the number of hits on its pixel,
// with a one-dimensional grid. `hits` is device memory, and may hold anything beforehand.
void count_hits_1d(unsigned* hits, int width, int height, float a);

// Step 2. The same, with a two-dimensional grid.
void count_hits_2d(unsigned* hits, int width, int height, float a);

// Step 3. Sets image[i] to the colour of hits[i], for each i below `pixels`.
// Both arrays are device memory.
void colour_hits(const unsigned* hits, Rgba* image, std::size_t pixels, Palette palette);

// Step 4. Draws the picture into `image`, which is host memory. The counts stay on the device:
// only the finished picture is copied.
void draw_popcorn(Rgba* image, int width, int height, float a, Palette palette);

// Step 5. As step 1, with any grid. Hits on one pixel are merged before they reach `hits`, so that
// far fewer atomic operations go to global memory.
void count_hits_fast(unsigned* hits, int width, int height, float a);
}
