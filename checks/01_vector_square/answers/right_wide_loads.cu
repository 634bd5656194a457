// One kernel for steps 1 to 3, pow for the product, DeviceBuffer, and 16-byte accesses.
#include "common/device_buffer.hpp"
#include "square.hpp"

namespace {

__global__ void power(double* out, const double* in, size_t n) {
  size_t i = threadIdx.x + static_cast<size_t>(blockDim.x) * blockIdx.x;
  while (i < n) {
    out[i] = pow(in[i], 2.0);
    i += static_cast<size_t>(blockDim.x) * gridDim.x;
  }
}

__global__ void pairs(double* out, const double* in, size_t n) {
  const size_t i = threadIdx.x + static_cast<size_t>(blockDim.x) * blockIdx.x;
  if (i == n / 2 && n % 2 == 1) out[n - 1] = in[n - 1] * in[n - 1];
  if (i >= n / 2) return;
  const double2 pair = reinterpret_cast<const double2*>(in)[i];
  reinterpret_cast<double2*>(out)[i] = make_double2(pair.x * pair.x, pair.y * pair.y);
}

}  // namespace

void square_simple(const double* in, double* out, size_t n) {
  power<<<dim3(n / 100 + 1), dim3(100)>>>(out, in, n);
  cudaDeviceSynchronize();
}

void square_strided(const double* in, double* out, size_t n, int blocks, int threads) {
  if (n > 0) power<<<blocks, threads>>>(out, in, n);
}

void square_from_host(const double* in, double* out, size_t n) {
  DeviceBuffer<double> values(std::vector<double>(in, in + n));
  power<<<8, 128>>>(values.data(), values.data(), n);
  cudaMemcpy(out, values.data(), values.bytes(), cudaMemcpyDefault);
}

void square_fast(const double* in, double* out, size_t n) {
  pairs<<<n / 2048 + 1, 1024>>>(out, in, n);
}
