// Transposes a matrix with each of your functions, and shows the corner of each result. The element
// in row r and column c is 10 * r + c.
//
//   ./workbook run 10 -- [rows] [columns]
#include <cstdio>
#include <vector>

#include "common/arguments.hpp"
#include "common/device_buffer.hpp"
#include "common/timer.hpp"
#include "transpose.hpp"

void show_corner(const std::vector<float>& matrix, std::size_t row_length) {
  for (int row = 0; row < 3; ++row) {
    for (int column = 0; column < 4; ++column) {
      std::printf("%4.0f", matrix[row * row_length + column]);
    }
    std::printf(" ...\n");
  }
}

int main(int argc, char** argv) {
  const int side = device_info().emulated ? 100 : 4000;
  const int rows = argument(argc, argv, 1, side, 4, 500'000);
  const int columns = argument(argc, argv, 2, 1.5 * side, 4, 500'000);
  print_device_info();

  std::vector<float> matrix(static_cast<std::size_t>(rows) * columns);
  for (std::size_t i = 0; i < matrix.size(); ++i) {
    const std::size_t row = i / columns;
    matrix[i] = 10 * row + i % columns;
  }
  show_corner(matrix, columns);
  const DeviceBuffer<float> in(matrix);
  DeviceBuffer<float> out(matrix.size());

  // The first call is not timed: it also loads the kernel onto the GPU.
  const auto demonstrate = [&](const char* name, auto transpose) {
    transpose(in.data(), out.data(), 1, 1);
    out.set_to_zero();
    {
      const ScopedTimer timer(name);
      transpose(in.data(), out.data(), rows, columns);
    }
    show_corner(out.to_host(), rows);
  };
  demonstrate("transpose_plain", transpose_plain);
  demonstrate("transpose_tiled", transpose_tiled);
  demonstrate("transpose_conflict_free", transpose_conflict_free);
  demonstrate("transpose_fast", transpose_fast);
}
