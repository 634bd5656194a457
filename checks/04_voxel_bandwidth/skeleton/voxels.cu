// Exercise 04: how fast can memory go? The lesson is README.md, and voxels.hpp says what each
// function must do. Check your work with ./workbook check 4
#include "voxels.hpp"

#include <algorithm>

#include "common/check.hpp"
#include "common/device_info.hpp"

void sweep_narrow(Voxel* voxels, std::size_t n, std::uint16_t amount) {
  // TODO (step 1): treat the volume as 2n values of type std::uint16_t, and launch a kernel in
  // which neighbouring threads add to neighbouring values.
}

void sweep_wide(Voxel* voxels, std::size_t n, std::uint16_t amount) {
  // TODO (step 2): launch a kernel in which each thread loads and stores four voxels as one uint4.
  // Do the voxels before the first multiple of 16 bytes, and after the last, one by one.
}

double achieved_bandwidth(std::size_t n, int sweeps, double milliseconds) {
  // TODO (step 3): count the bytes that the sweeps move, and return GB a second.
  return 0.0;
}

double peak_bandwidth() {
  // TODO (step 4): ask device_attribute for the memory's clock and the width of its bus, and
  // return the GB a second that they allow.
  return 0.0;
}
