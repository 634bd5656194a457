// Runs one of the six functions, or all, on the numbers 0, -1, 2, -3, ... and shows how the result
// begins and ends.
//
//   ./workbook run 15 -- [step] [elements]
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <vector>

#include "bugs.hpp"
#include "common/arguments.hpp"
#include "common/device_buffer.hpp"

template <typename T>
std::vector<T> numbers(int n) {
  std::vector<T> values(n);
  for (int i = 0; i < n; ++i) values[i] = i % 2 == 0 ? i : -i;
  return values;
}

template <typename T>
void show(const char* name, const std::vector<T>& values) {
  constexpr std::size_t shown = 8;
  std::printf("%s:", name);
  for (std::size_t i = 0; i < values.size(); ++i) {
    if (i < shown || i + 1 == values.size()) {
      std::printf(" %g", double(values[i]));
    } else if (i == shown) {
      std::printf(" ...");
    }
  }
  std::printf("\n");
}

// Pictures and tables have two rows.
void demonstrate(int step, int n) {
  const DeviceBuffer<int> in(numbers<int>(n));
  DeviceBuffer<int> out(step == 2 ? n / 2 : n);
  DeviceBuffer<float> floats(numbers<float>(n));
  DeviceBuffer<float> other(n);
  if (step == 1) {
    mirror(floats.data(), other.data(), n / 2, 2);
    show("mirror", other.to_host());
  } else if (step == 2) {
    column_totals(in.data(), out.data(), n / 2, 2);
    show("column_totals", out.to_host());
  } else if (step == 3) {
    sort_groups(in.data(), out.data(), n);
    show("sort_groups", out.to_host());
  } else if (step == 4) {
    DeviceBuffer<unsigned long long> count(1);
    out.set_to_zero();
    collect_negatives(in.data(), out.data(), count.data(), n);
    std::vector<int> negatives = out.to_host();
    negatives.resize(std::min<unsigned long long>(count.to_host()[0], n));
    show("collect_negatives", negatives);
  } else if (step == 5) {
    differences(in.data(), out.data(), n);
    show("differences", out.to_host());
  } else {
    float* readings = nullptr;
    CUDA_CHECK(cudaMallocHost(&readings, other.bytes()));
    std::fill_n(readings, n, 100.0f);
    fade_and_add(readings, other.data(), floats.data(), n);
    show("fade_and_add, with readings of 100", floats.to_host());
    CUDA_CHECK(cudaFreeHost(readings));
  }
}

int main(int argc, char** argv) {
  const int step = argument(argc, argv, 1, 0, 0, 6);  // 0 for all
  const int n = argument(argc, argv, 2, 8, 2, 1 << 28);
  if (n % 2 != 0) {
    std::fprintf(stderr, "give an even number of elements, since tables have two rows\n");
    return EXIT_FAILURE;
  }
  show("input", numbers<int>(n));
  for (int each = 1; each <= 6; ++each) {
    if (step == 0 || step == each) demonstrate(each, n);
  }
}
