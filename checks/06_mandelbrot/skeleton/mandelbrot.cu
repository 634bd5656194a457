// Exercise 06: the Mandelbrot set. The lesson is README.md, and mandelbrot.hpp says what each
// function must do. Check your work with ./workbook check 6
#include "mandelbrot.hpp"

#include "common/check.hpp"
#include "common/device_buffer.hpp"

// The part of `whole` that belongs to this block, when the blocks of a 2D grid share it out.
__device__ Region part_for_block(Region whole) {
  const int left = blockIdx.x * whole.width / gridDim.x;
  const int right = (blockIdx.x + 1) * whole.width / gridDim.x;
  const int top = blockIdx.y * whole.height / gridDim.y;
  const int bottom = (blockIdx.y + 1) * whole.height / gridDim.y;
  return {whole.x + left, whole.y + top, right - left, bottom - top};
}

void dwells_per_pixel(int* dwells, Frame frame) {
  // TODO (step 1): write a __device__ function for the dwell of one pixel, and a kernel that stores
  // it for each pixel. Launch the kernel here.
}

void test_borders(const Region* regions, int* common, int count, Frame frame) {
  // TODO (step 2): write a __device__ function in which a whole block tests the border of a region.
  // Launch a block for each region.
}

void dwells_recursive(int* dwells, Frame frame, Subdivision subdivision, Launches* launches) {
  // TODO (step 3): write the kernel that tests its region and launches one child, checking and
  // counting that launch. Start it here on the whole picture.
}

void reserve_launches(Frame frame, Subdivision subdivision) {
  // TODO (step 4): work out the most launches that step 3 can make, and set the limit to match.
}

void dwells_fast(int* dwells, Frame frame) {
  // TODO (step 5): draw the same picture with far less work, with or without child launches.
}

void dwells_to_host(std::uint16_t* dwells, Frame frame) {
  // TODO (step 6): draw the picture as 16-bit dwells, and bring it to the host.
}
