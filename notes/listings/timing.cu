// Timing a kernel with events. See notes/timing.md.
#include "common/device_buffer.hpp"
#include "common/timer.hpp"

__global__ void number(int* values, int n) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) values[i] = i;
}

int main() {
  const int n = 1 << 16;
  DeviceBuffer<int> values(n);

  for (const char* label : {"first run", "second run", "third run"}) {
    ScopedTimer timer(label);
    number<<<n / 256, 256>>>(values.data(), n);
    CUDA_CHECK(cudaGetLastError());
  }
}
