// Scans a row of ones with each of your functions, and then picks the sixes from throws of a die.
//
//   ./workbook run 12 -- [elements]
#include <algorithm>
#include <cstdio>
#include <random>
#include <vector>

#include "common/arguments.hpp"
#include "common/device_buffer.hpp"
#include "common/timer.hpp"
#include "scan.hpp"

template <typename Run>
void timed(const char* name, Run run) {
  if (!device_info().emulated) run();  // to warm up
  const ScopedTimer timer(name);
  run();
}

int main(int argc, char** argv) {
  const std::size_t n = argument(argc, argv, 1, device_info().emulated ? 9000 : 1 << 26, 258, 4e9);
  print_device_info();

  const DeviceBuffer<unsigned> ones(std::vector<unsigned>(n, 1));
  DeviceBuffer<unsigned> out(n);
  DeviceBuffer<Word> workspace(workspace_words(n));
  const auto demonstrate = [&](const char* name, auto scan, auto... extra) {
    out.set_to_zero();
    timed(name, [&] { scan(ones.data(), out.data(), n, extra...); });
    const std::vector<unsigned> sums = out.to_host();
    std::printf("  %u %u ... %u %u ... %u %u ... %u\n", sums[0], sums[1], sums[31], sums[32],
                sums[255], sums[256], sums.back());
  };
  demonstrate("scan_warps", scan_warps);
  demonstrate("scan_blocks", scan_blocks);
  demonstrate("scan_grid", scan_grid, workspace.data());
  demonstrate("scan_one_pass", scan_one_pass, workspace.data());

  std::minstd_rand random;
  std::vector<unsigned> throws(n);
  for (unsigned& face : throws) face = 1 + random() % 6;
  const DeviceBuffer<unsigned> faces(throws);
  std::size_t sixes = 0;
  timed("compact", [&] { sixes = compact(faces.data(), out.data(), n, 5, workspace.data()); });
  std::printf("  %zu sixes; the CPU counts %td\n", sixes,
              std::count(throws.begin(), throws.end(), 6u));
}
