// The whole rod on one device.
#include <utility>

#include "common/device_buffer.hpp"

namespace {

__global__ void diffuse_rod(const float* now, float* next, std::size_t n) {
  const std::size_t i = std::size_t{blockIdx.x} * blockDim.x + threadIdx.x;
  if (i >= n) return;
  const float left = i > 0 ? now[i - 1] : 0;
  const float right = i + 1 < n ? now[i + 1] : 0;
  next[i] = (left + 2 * now[i] + right) / 4;
}

}  // namespace

extern "C" void diffuse_whole(const float* in, float* out, std::size_t n, int steps) {
  constexpr int threads = 256;
  DeviceBuffer<float> now(n), next(n);
  CUDA_CHECK(cudaMemcpy(now.data(), in, now.bytes(), cudaMemcpyHostToDevice));
  for (int step = 0; step < steps; ++step) {
    diffuse_rod<<<(n + threads - 1) / threads, threads>>>(now.data(), next.data(), n);
    CUDA_CHECK(cudaGetLastError());
    std::swap(now, next);
  }
  CUDA_CHECK(cudaMemcpy(out, now.data(), now.bytes(), cudaMemcpyDeviceToHost));
}
