// Smooths a sudden rise from 0 to 1 with each of your functions, and shows the resulting slope.
//
//   ./workbook run 8 -- [elements]
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <vector>

#include "common/arguments.hpp"
#include "common/device_buffer.hpp"
#include "common/timer.hpp"
#include "stencil.hpp"

// The first call is not timed: it also loads the kernel onto the GPU.
template <typename Stencil, typename AnyWeights>
void demonstrate(const char* name, Stencil stencil, const DeviceBuffer<float>& in,
                 AnyWeights weights) {
  DeviceBuffer<float> out(in.size());
  out.set_to_zero();
  stencil(in.data(), out.data(), 1, weights);
  {
    const ScopedTimer timer(name);
    stencil(in.data(), out.data(), in.size(), weights);
  }
  const std::vector<float> smooth = out.to_host();
  for (int offset = -10; offset <= 10; offset += 2) {
    std::printf("  %.2f", smooth[smooth.size() / 2 + offset]);
  }
  std::printf("\n");
}

int main(int argc, char** argv) {
  const std::size_t n = argument(argc, argv, 1, device_info().emulated ? 1e4 : 1e7, 32, 1e10);
  print_device_info();

  std::vector<float> signal(n);
  std::fill(signal.begin() + n / 2, signal.end(), 1.0F);
  const DeviceBuffer<float> in(signal);

  Weights triangle{};  // 1, 2, ... 9, ... 2, 1, scaled to add up to 1
  for (int k = 0; k < taps; ++k) triangle.weight[k] = (radius + 1 - std::abs(k - radius)) / 81.0F;
  const DeviceBuffer<float> on_device(std::vector<float>(triangle.weight, triangle.weight + taps));

  demonstrate("stencil_plain", stencil_plain, in, on_device.data());
  demonstrate("stencil_constant", stencil_constant, in, triangle);
  demonstrate("stencil_tiled", stencil_tiled, in, triangle);
  demonstrate("stencil_fast", stencil_fast, in, triangle);
}
