// Counts the throws of two dice with each of your functions, and draws the last result.
//
//   ./workbook run 9 -- [throws]
#include <algorithm>
#include <cstdio>
#include <random>
#include <string>
#include <vector>

#include "common/arguments.hpp"
#include "common/device_buffer.hpp"
#include "common/timer.hpp"
#include "histogram.hpp"

template <typename Histogram>
std::vector<Count> demonstrate(const char* name, Histogram histogram,
                               const DeviceBuffer<std::uint8_t>& bytes) {
  DeviceBuffer<Count> bins(bin_count);
  bins.set_to_zero();
  if (!device_info().emulated) histogram(bytes.data(), bytes.size(), bins.data());  // to warm up
  {
    const ScopedTimer timer(name);
    histogram(bytes.data(), bytes.size(), bins.data());
  }
  std::vector<Count> counts = bins.to_host();
  std::printf("  %llu sevens\n", counts[7]);
  return counts;
}

int main(int argc, char** argv) {
  const std::size_t n = argument(argc, argv, 1, device_info().emulated ? 36'000 : 1 << 27, 1, 1e10);
  print_device_info();

  std::minstd_rand random;
  std::vector<std::uint8_t> throws(n);
  for (std::uint8_t& total : throws) total = 2 + random() % 6 + random() % 6;
  const DeviceBuffer<std::uint8_t> bytes(throws);
  std::printf("the CPU counts %td sevens\n", std::count(throws.begin(), throws.end(), 7));

  demonstrate("histogram_global", histogram_global, bytes);
  demonstrate("histogram_private", histogram_private, bytes);
  demonstrate("histogram_wide", histogram_wide, bytes);
  const std::vector<Count> counts = demonstrate("histogram_fast", histogram_fast, bytes);

  for (int total = 2; total <= 12; ++total) {
    const std::string bar(std::min(60.0, 300.0 * counts[total] / n), '#');
    std::printf("%2d %10llu %s\n", total, counts[total], bar.c_str());
  }
}
