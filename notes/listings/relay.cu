// Each block waits for the one before it, and doubles its result. See notes/scans.md.
#include <cstdio>

#include "common/device_buffer.hpp"

__global__ void relay(int* tickets, int* results, int* ready) {
  const int me = atomicAdd(tickets, 1);
  int received = 1;
  if (me > 0) {
    while (atomicAdd(&ready[me - 1], 0) == 0) continue;
    __threadfence();  // the flag is read before the result
    received = results[me - 1];
  }
  results[me] = 2 * received;
  __threadfence();  // the result is written before the flag
  atomicExch(&ready[me], 1);
}

int main() {
  const int blocks = 5;
  DeviceBuffer<int> tickets(1);
  DeviceBuffer<int> results(blocks);
  DeviceBuffer<int> ready(blocks);
  tickets.set_to_zero();
  ready.set_to_zero();

  relay<<<blocks, 1>>>(tickets.data(), results.data(), ready.data());
  CUDA_CHECK(cudaGetLastError());
  for (const int result : results.to_host()) printf("%d ", result);
  printf("\n");
}
