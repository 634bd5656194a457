// Cubes 1, 2, 3, ... with each of your functions, and shows both ends of each result.
//
//   ./workbook run 11 -- [elements] [chunks]
#include <algorithm>
#include <chrono>
#include <cstdio>
#include <numeric>
#include <vector>

#include "common/arguments.hpp"
#include "common/device_buffer.hpp"
#include "common/device_info.hpp"
#include "streams.hpp"

// The host's clock will do, because each function waits for its own work.
template <typename Cube>
void demonstrate(const char* name, double* out, std::size_t n, Cube cube) {
  std::fill_n(out, n, 0.0);
  cube();  // a warm-up
  const auto start = std::chrono::steady_clock::now();
  cube();
  const std::chrono::duration<double, std::milli> time = std::chrono::steady_clock::now() - start;
  std::printf("%s: %.0f %.0f %.0f ... %.0f", name, out[0], out[1], out[2], out[n - 1]);
  if (!device_info().emulated) std::printf(" in %.3f ms", time.count());
  std::printf("\n");
}

int main(int argc, char** argv) {
  const std::size_t n = argument(argc, argv, 1, 10'000, 3, 1e10);
  const std::size_t chunks = argument(argc, argv, 2, 16, 1, 1e10);
  print_device_info();

  std::vector<double> values(n), cubes(n);
  std::iota(values.begin(), values.end(), 1.0);
  demonstrate("cube_pinned", cubes.data(), n, [&] { cube_pinned(values.data(), cubes.data(), n); });
  demonstrate("cube_managed", cubes.data(), n,
              [&] { cube_managed(values.data(), cubes.data(), n); });

  double* in = nullptr;
  double* out = nullptr;
  CUDA_CHECK(cudaMallocHost(&in, n * sizeof(double)));
  CUDA_CHECK(cudaMallocHost(&out, n * sizeof(double)));
  std::copy(values.begin(), values.end(), in);
  const std::size_t chunk = (n - 1) / chunks + 1;
  DeviceBuffer<double> work(slots * chunk);
  demonstrate("cube_in_streams", out, n, [&] { cube_in_streams(in, out, n, work.data(), chunk); });
  demonstrate("cube_with_events", out, n,
              [&] { cube_with_events(in, out, n, work.data(), chunk); });
  CUDA_CHECK(cudaFreeHost(in));
  CUDA_CHECK(cudaFreeHost(out));
}
