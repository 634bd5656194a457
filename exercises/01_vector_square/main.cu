// Squares 1, 2, 3, ... with each of your functions, and shows both ends of each result.
//
//   ./workbook run 1 -- [elements]
#include <cstdio>
#include <numeric>
#include <vector>

#include "common/arguments.hpp"
#include "common/device_buffer.hpp"
#include "common/timer.hpp"
#include "square.hpp"

void show(const std::vector<double>& squares) {
  std::printf("  %.0f %.0f %.0f ... %.0f\n", squares[0], squares[1], squares[2], squares.back());
}

// The first call is not timed: it also loads the kernel onto the GPU.
template <typename Square>
void demonstrate(const char* name, const DeviceBuffer<double>& in, Square square) {
  DeviceBuffer<double> out(in.size());
  out.set_to_zero();
  square(in.data(), out.data(), in.size());
  {
    const ScopedTimer timer(name);
    square(in.data(), out.data(), in.size());
  }
  show(out.to_host());
}

int main(int argc, char** argv) {
  const std::size_t n = argument(argc, argv, 1, 100'000, 3, 1e10);
  print_device_info();

  std::vector<double> values(n);
  std::iota(values.begin(), values.end(), 1.0);
  const DeviceBuffer<double> device_values(values);

  demonstrate("square_simple", device_values, square_simple);
  demonstrate("square_strided", device_values, [](const double* in, double* out, std::size_t size) {
    square_strided(in, out, size, 8 * multiprocessor_count(), 256);
  });
  demonstrate("square_fast", device_values, square_fast);

  std::vector<double> squares(n);
  {
    const ScopedTimer timer("square_from_host");
    square_from_host(values.data(), squares.data(), n);
  }
  show(squares);
}
