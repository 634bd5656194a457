// Times each step on the same work, half sines and half cosines, and shows how far off it is.
//
//   ./workbook run 3 -- [n [repeats]]
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <random>
#include <vector>

#include "branch.hpp"
#include "common/arguments.hpp"
#include "common/device_buffer.hpp"
#include "common/device_info.hpp"
#include "common/timer.hpp"

// std::vector<bool> packs its bits, so the flags are kept as bytes.
using Flags = std::vector<char>;

// Compares about 1000 of the results with the same work in double precision on the CPU.
double largest_error(const std::vector<float>& in, const std::vector<float>& out, int repeats,
                     const Flags& use_sine) {
  double largest = 0;
  for (std::size_t i = 0; i < in.size(); i += in.size() / 1000 + 1) {
    double x = in[i];
    for (int k = 0; k < repeats; ++k) x = use_sine[i] ? std::sin(x) : std::cos(x);
    if (std::isnan(out[i])) return NAN;
    largest = std::max(largest, std::abs(out[i] - x));
  }
  return largest;
}

int main(int argc, char** argv) {
  const std::size_t n = argument(argc, argv, 1, device_info().emulated ? 2048 : 1 << 24, 1, 1e10);
  const int repeats = argument(argc, argv, 2, 100, 0, 1e6);
  print_device_info();

  std::mt19937 random;
  std::uniform_real_distribution<float> angle(-10, 10);
  std::vector<float> angles(n);
  for (float& x : angles) x = angle(random);
  const std::size_t half = n / 2;
  Flags sorted(n, false);
  std::fill_n(sorted.begin(), half, true);
  Flags shuffled = sorted;
  std::shuffle(shuffled.begin(), shuffled.end(), random);

  const DeviceBuffer<float> in(angles);
  const DeviceBuffer<char> flags(shuffled);
  DeviceBuffer<float> out(n);

  const auto measure = [&](const char* label, const Flags& use_sine, auto run) {
    out.set_to_zero();
    if (!device_info().emulated) run();  // to warm up
    {
      ScopedTimer timer(label);
      run();
    }
    std::printf("  largest error %.2g\n", largest_error(angles, out.to_host(), repeats, use_sine));
  };
  const auto one_flag = [&](const char* label, auto apply) {
    measure(label, sorted, [&] {
      apply(in.data(), out.data(), half, repeats, true);
      apply(in.data() + half, out.data() + half, n - half, repeats, false);
    });
  };
  const auto flag_each = [&](const char* label, auto apply) {
    const auto* use_sine = reinterpret_cast<const bool*>(flags.data());
    measure(label, shuffled, [&] { apply(in.data(), out.data(), n, repeats, use_sine); });
  };

  one_flag("1 flag as an argument", apply_with_flag);
  one_flag("2 templated", apply_templated);
  flag_each("3 divergent", apply_divergent);
  flag_each("4 grouped", apply_grouped);
  one_flag("5 fast", apply_fast);
}
