// Runs each step on the numbers 0 to n - 1, whose statistics can be worked out by hand.
// The offset is added to every number.
//
//   ./workbook run 2 -- [n [offset]]
#include <cstdio>
#include <numeric>
#include <vector>

#include "common/arguments.hpp"
#include "common/device_buffer.hpp"
#include "common/device_info.hpp"
#include "common/timer.hpp"
#include "mean_var.hpp"

void print(const char* label, Statistics statistics) {
  std::printf("%s: mean %.15g, variance %.15g\n", label, statistics.mean, statistics.variance);
}

// The first call loads the kernels, so it is the second that is timed.
template <typename Function>
Statistics timed(const char* label, Function function, const DeviceBuffer<double>& x) {
  function(x.data(), x.size());
  ScopedTimer timer(label);
  return function(x.data(), x.size());
}

int main(int argc, char** argv) {
  const std::size_t n = argument(argc, argv, 1, 48000, 1, 1e10);
  const double offset = argument(argc, argv, 2, 0, -1e15, 1e15);
  print_device_info();

  std::vector<double> numbers(n);
  std::iota(numbers.begin(), numbers.end(), offset);
  const DeviceBuffer<double> x(numbers);

  DeviceBuffer<double> squares(n);
  squares.set_to_zero();
  square(x.data(), squares.data(), n);
  std::printf("%.15g squared is %.15g\n", numbers.back(), squares.to_host().back());

  const Statistics two_passes = timed("two passes", two_pass_statistics, x);
  const Statistics one_pass = timed("one pass", one_pass_statistics, x);
  const Statistics exact{offset + (n - 1) / 2.0, (1.0 * n * n - 1) / 12};
  print("by hand   ", exact);
  print("two passes", two_passes);
  print("one pass  ", one_pass);

  DeviceBuffer<std::size_t> indices(n);
  indices.set_to_zero();
  const std::size_t count = find_high_values(x.data(), n, exact, indices.data());
  std::printf("%zu values (%.1f%%) are high\n", count, 100.0 * count / n);
  if (count > 0) std::printf("the first is at index %zu\n", indices.to_host().front());
}
