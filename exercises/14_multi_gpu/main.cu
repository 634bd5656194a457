// Heats the middle cell of a short rod to 64 degrees, and shows the heat spreading.
//
//   ./workbook run 14 -- [parts]
//
// The parts are dealt out among the devices. CUEMU_DEVICES=4 gives the emulator four.
#include <algorithm>
#include <cstdio>
#include <cstdlib>

#include "common/arguments.hpp"
#include "common/check.hpp"
#include "multi_gpu.hpp"

constexpr int n = 9;

void show(const char* name, const float* rod) {
  std::printf("%-24s", name);
  for (int i = 0; i < n; ++i) std::printf("%7g", rod[i]);
  std::printf("\n");
}

int main(int argc, char** argv) {
  const int parts = argument(argc, argv, 1, 2, 1, most_devices);
  int devices[most_devices] = {};
  const int found = find_devices(1 << 20, devices);
  std::printf("devices with 1 MiB free: %d\n", found);
  if (found == 0) return EXIT_FAILURE;
  for (int k = found; k < parts; ++k) devices[k] = devices[k - found];

  float* in = nullptr;
  float* out = nullptr;
  CUDA_CHECK(cudaMallocHost(&in, n * sizeof(float)));
  CUDA_CHECK(cudaMallocHost(&out, n * sizeof(float)));
  std::fill_n(in, n, 0.0f);
  std::fill_n(out, n, 0.0f);
  in[n / 2] = 64;

  show("at the start", in);
  diffuse_once(in, out, n, devices, parts);
  show("diffuse_once", out);
  diffuse(in, out, n, 2, devices, parts);
  show("diffuse, 2 steps", out);
  diffuse_async(in, out, n, 3, devices, parts);
  show("diffuse_async, 3 steps", out);

  CUDA_CHECK(cudaFreeHost(in));
  CUDA_CHECK(cudaFreeHost(out));
}
