// Adds up 1/1² + 1/2² + 1/3² + ..., which comes ever closer to pi²/6, as a dot product.
//
//   ./workbook run 7 -- [terms]
#include <cmath>
#include <cstdio>
#include <vector>

#include "common/arguments.hpp"
#include "common/device_buffer.hpp"
#include "common/timer.hpp"
#include "dot.hpp"

template <typename Dot>
void demonstrate(const char* name, Dot dot, const DeviceBuffer<double>& x) {
  DeviceBuffer<double> result(1);
  result.set_to_zero();
  if (!device_info().emulated) dot(x.data(), x.data(), x.size(), result.data());  // to warm up
  {
    const ScopedTimer timer(name);
    dot(x.data(), x.data(), x.size(), result.data());
  }
  const double sum = result.to_host()[0];
  std::printf("  sum %.17g, so pi is about %.8f\n", sum, std::sqrt(6 * sum));
}

int main(int argc, char** argv) {
  const std::size_t n = argument(argc, argv, 1, device_info().emulated ? 20'000 : 1 << 26, 1, 1e10);
  print_device_info();

  std::vector<double> reciprocals(n);
  for (std::size_t i = 0; i < n; ++i) reciprocals[i] = 1.0 / (i + 1);
  const DeviceBuffer<double> x(reciprocals);

  DeviceBuffer<double> sums((n + tile_size - 1) / tile_size);
  sums.set_to_zero();
  dot_tiles(x.data(), x.data(), n, sums.data());
  const std::vector<double> tiles = sums.to_host();
  std::printf("dot_tiles: the first tile has %g, and the last %g\n", tiles.front(), tiles.back());

  demonstrate("dot_atomic", dot_atomic, x);
  demonstrate("dot_shuffled", dot_shuffled, x);
  demonstrate("dot_fast", dot_fast, x);
}
