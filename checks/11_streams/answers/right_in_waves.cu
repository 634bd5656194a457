// A kernel of its own, non-blocking streams, work queued in waves, and an event for every chunk.
#include <cstring>
#include <vector>

#include "streams.hpp"

namespace {

__global__ void third_power(double* x, size_t n) {
  for (size_t i = threadIdx.x + blockIdx.x * blockDim.x; i < n; i += blockDim.x * gridDim.x) {
    x[i] = pow(x[i], 3.0);
  }
}

size_t length(size_t start, size_t n, size_t chunk) {
  return n - start < chunk ? n - start : chunk;
}

}  // namespace

void cube_pinned(const double* in, double* out, size_t n) {
  const size_t bytes = n * sizeof(double);
  if (bytes == 0) return;
  std::memcpy(out, in, bytes);
  double* x = nullptr;
  cudaMalloc(&x, bytes);
  cudaHostRegister(out, bytes, 0);
  cudaMemcpyAsync(x, out, bytes, cudaMemcpyDefault);
  third_power<<<16, 64>>>(x, n);
  cudaMemcpyAsync(out, x, bytes, cudaMemcpyDefault);
  cudaDeviceSynchronize();
  cudaHostUnregister(out);
  cudaFree(x);
}

void cube_managed(const double* in, double* out, size_t n) {
  double* x = nullptr;
  cudaMallocManaged(&x, (n + 1) * sizeof(double));
  for (size_t i = 0; i < n; ++i) x[i] = in[i];
  third_power<<<16, 64>>>(x, n);
  cudaStreamSynchronize(nullptr);
  for (size_t i = 0; i < n; ++i) out[i] = x[i];
  cudaFree(x);
}

void cube_in_streams(const double* in, double* out, size_t n, double* work, size_t chunk) {
  cudaStream_t s[slots];
  for (auto& stream : s) cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking);
  for (size_t wave = 0; wave < n; wave += slots * chunk) {
    for (int stage = 0; stage < 3; ++stage) {
      for (size_t k = 0, at = wave; k < slots && at < n; ++k, at += chunk) {
        const size_t m = length(at, n, chunk);
        double* x = work + k * chunk;
        if (stage == 0) cudaMemcpyAsync(x, in + at, 8 * m, cudaMemcpyDefault, s[k]);
        if (stage == 1) third_power<<<2, 64, 0, s[k]>>>(x, m);
        if (stage == 2) cudaMemcpyAsync(out + at, x, 8 * m, cudaMemcpyDefault, s[k]);
      }
    }
  }
  cudaDeviceSynchronize();
  for (auto stream : s) cudaStreamDestroy(stream);
}

void cube_with_events(const double* in, double* out, size_t n, double* work, size_t chunk) {
  cudaStream_t s[3];
  for (auto& stream : s) cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking);
  std::vector<cudaEvent_t> done;
  for (size_t k = 0, at = 0; at < n; ++k, at += chunk) {
    const size_t m = length(at, n, chunk);
    double* x = work + k % slots * chunk;
    if (k >= slots) cudaStreamWaitEvent(s[0], done[3 * (k - slots) + 2], 0);
    for (int stage = 0; stage < 3; ++stage) {
      if (stage > 0) cudaStreamWaitEvent(s[stage], done.back(), 0);
      if (stage == 0) cudaMemcpyAsync(x, in + at, 8 * m, cudaMemcpyDefault, s[0]);
      if (stage == 1) third_power<<<2, 64, 0, s[1]>>>(x, m);
      if (stage == 2) cudaMemcpyAsync(out + at, x, 8 * m, cudaMemcpyDefault, s[2]);
      cudaEventCreate(&done.emplace_back());
      cudaEventRecord(done.back(), s[stage]);
    }
  }
  for (auto stream : s) {
    cudaStreamSynchronize(stream);
    cudaStreamDestroy(stream);
  }
  for (auto event : done) cudaEventDestroy(event);
}
