// Exercise 05: the Popcorn fractal. The lesson is README.md, and popcorn.hpp says what each
// function must do. Check your work with ./workbook check 5
#include "popcorn.hpp"

#include "common/check.hpp"
#include "common/device_buffer.hpp"
#include "common/device_info.hpp"

struct Point {
  float x, y;
};

// Where the orbit of a pixel starts.
__device__ Point centre_of(int column, int row, int width, int height) {
  return {5 - 10 * (column + 0.5F) / width, 10 * (row + 0.5F) / height - 5};
}

// One step along an orbit.
__device__ Point advance(Point p, float a) {
  constexpr float pi = 3.14159265F;
  p.x += a * cosf(31.1F * a + p.y + cosf(-43.4F * a + pi * p.x));
  p.y += a * cosf(-43.3F * a + p.x + cosf(22.2F * a + pi * p.y));
  return p;
}

void count_hits_1d(unsigned* hits, int width, int height, float a) {
  // TODO (step 1): write a grid-stride kernel that follows the orbit of each pixel and counts its
  // hits. Here, clear `hits` and launch the kernel.
}

void count_hits_2d(unsigned* hits, int width, int height, float a) {
  // TODO (step 2): do the same with a two-dimensional grid, one thread for each pixel.
}

void colour_hits(const unsigned* hits, Rgba* image, std::size_t pixels, Palette palette) {
  // TODO (step 3): write a kernel that turns each count into a colour, and launch it.
}

void draw_popcorn(Rgba* image, int width, int height, float a, Palette palette) {
  // TODO (step 4): count and colour in device buffers of your own, and copy the picture to `image`.
}

void count_hits_fast(unsigned* hits, int width, int height, float a) {
  // TODO (step 5): count the same hits, but merge those on one pixel before they go to `hits`.
}
