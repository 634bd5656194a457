// Multiplies two square matrices with each of your functions. Row i of a is all i + 1, and column j
// of b is all (j + 1) / size, so the product is a multiplication table.
//
//   ./workbook run 13 -- [size]
#include <algorithm>
#include <cstdio>
#include <vector>

#include "common/arguments.hpp"
#include "common/device_buffer.hpp"
#include "common/timer.hpp"
#include "matmul.hpp"

int main(int argc, char** argv) {
  const int size = argument(argc, argv, 1, device_info().emulated ? 64 : 2048, 4, 100'000);
  print_device_info();

  const std::size_t elements = static_cast<std::size_t>(size) * size;
  std::vector<float> values(elements);
  for (std::size_t row = 0; row < size; ++row) std::fill_n(&values[row * size], size, row + 1);
  const DeviceBuffer<float> a(values);
  for (std::size_t i = 0; i < elements; ++i) values[i] = (i % size + 1.0F) / size;
  const DeviceBuffer<float> b(values);
  DeviceBuffer<float> c(elements);

  // The first call is not timed: it also loads the kernel onto the GPU.
  const auto demonstrate = [&](const char* name, auto multiply) {
    multiply(a.data(), b.data(), c.data(), Sizes{1, 1, 0});
    c.set_to_zero();
    {
      const ScopedTimer timer(name);
      multiply(a.data(), b.data(), c.data(), Sizes{size, size, size});
    }
    const std::vector<float> table = c.to_host();
    const float* third_row = &table[2 * size];
    std::printf("  row 3: %.1f %.1f %.1f ... %.1f\n", third_row[0], third_row[1], third_row[2],
                third_row[size - 1]);
  };
  demonstrate("multiply_plain", multiply_plain);
  demonstrate("multiply_tiled", multiply_tiled);
  demonstrate("multiply_registers", multiply_registers);
  demonstrate("multiply_fast", multiply_fast);
}
