// Asking the device about itself. See notes/device.md.
#include <cstdio>

#include "common/device_info.hpp"

__global__ void idle() {}

int main() {
  print_device_info();

  printf("threads a block: %d\n", device_attribute(cudaDevAttrMaxThreadsPerBlock));
  printf("threads an SM: %d\n", device_attribute(cudaDevAttrMaxThreadsPerMultiProcessor));
  printf("L2 cache: %d MiB\n", device_attribute(cudaDevAttrL2CacheSize) >> 20);
  printf("memory clock: %d kHz\n", device_attribute(cudaDevAttrMemoryClockRate));
  printf("memory bus: %d bits\n", device_attribute(cudaDevAttrGlobalMemoryBusWidth));

  int blocks_per_sm = 0;
  CUDA_CHECK(cudaOccupancyMaxActiveBlocksPerMultiprocessor(&blocks_per_sm, idle, 256, 0));
  printf("blocks of 256 an SM: %d\n", blocks_per_sm);
  printf("blocks that fill the device: %d\n", blocks_per_sm * multiprocessor_count());
}
