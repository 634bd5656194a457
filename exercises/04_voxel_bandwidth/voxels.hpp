// What exercise 04 must do. `voxels` is a device pointer, and n may be any size, even 0.
//
// A sweep adds `amount` to both parts of each of n voxels. Each part wraps round on its own:
// 65530 + 13 is 7, and the other part never hears of it.
#pragma once

#include <cstddef>
#include <cstdint>

// One cell of a scanned volume. Its address is a multiple of 4, but not always of 16.
struct alignas(4) Voxel {
  std::uint16_t distance;  // to the nearest surface
  std::uint16_t weight;    // how sure the scanner is of that
};

extern "C" {

// Step 1. One sweep, in coalesced loads and stores of 2 bytes.
void sweep_narrow(Voxel* voxels, std::size_t n, std::uint16_t amount);

// Step 2. One sweep, in coalesced loads and stores of 16 bytes, apart from a few at each end.
void sweep_wide(Voxel* voxels, std::size_t n, std::uint16_t amount);

// Step 3. The bandwidth reached if `sweeps` sweeps over n voxels take `milliseconds` in all, which
// is above 0. It is in GB/s, and a GB is 10^9 bytes.
double achieved_bandwidth(std::size_t n, int sweeps, double milliseconds);

// Step 4. The most that the current device's memory can move, in GB/s, from its attributes.
double peak_bandwidth();
}
