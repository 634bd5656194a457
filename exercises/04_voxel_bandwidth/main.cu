// Adds 13 to a cube of voxels ten times over, and compares the speed with the card's peak.
//
//   ./workbook run 4 -- [side]
#include <algorithm>
#include <cstdio>
#include <vector>

#include "common/arguments.hpp"
#include "common/device_buffer.hpp"
#include "common/device_info.hpp"
#include "common/timer.hpp"
#include "voxels.hpp"

constexpr std::uint16_t amount = 13;
constexpr int sweeps = 10;

template <typename Sweep>
void measure(const char* label, Sweep sweep, std::size_t n) {
  constexpr Voxel before{65500, 1};  // the distance will wrap round
  DeviceBuffer<Voxel> volume(std::vector<Voxel>(n, before));
  sweep(volume.data(), n, 0);  // to warm up

  const ScopedTimer timer;
  for (int k = 0; k < sweeps; ++k) sweep(volume.data(), n, amount);
  const double milliseconds = timer.milliseconds();

  const std::vector<Voxel> after = volume.to_host();
  const std::size_t right = std::count_if(after.begin(), after.end(), [&](Voxel voxel) {
    return voxel.distance == std::uint16_t(before.distance + sweeps * amount) &&
           voxel.weight == std::uint16_t(before.weight + sweeps * amount);
  });
  std::printf("%s: %zu of %zu voxels are right\n", label, right, n);
  if (right != n) return;
  if (device_info().emulated) {
    std::printf("  timing needs a GPU\n");
  } else {
    std::printf("  %.3f ms a sweep, %.0f GB/s\n", milliseconds / sweeps,
                achieved_bandwidth(n, sweeps, milliseconds));
  }
}

int main(int argc, char** argv) {
  const std::size_t side = argument(argc, argv, 1, device_info().emulated ? 32 : 512, 1, 4096);
  print_device_info();
  std::printf("peak bandwidth: %.1f GB/s\n", peak_bandwidth());

  const std::size_t n = side * side * side;
  measure("2 bytes at a time", sweep_narrow, n);
  measure("16 bytes at a time", sweep_wide, n);
}
