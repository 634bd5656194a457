// Exercise 11: keep the link to the host busy. The lesson is README.md, and streams.hpp says what
// each function must do. Check your work with ./workbook check 11
#include "streams.hpp"

#include <algorithm>

#include "common/device_buffer.hpp"

__global__ void cube_each(double* values, std::size_t n) {
  const std::size_t i = std::size_t{blockIdx.x} * blockDim.x + threadIdx.x;
  if (i < n) values[i] = values[i] * values[i] * values[i];
}

// Queues the kernel for n elements, 1 or more. With no stream given, it uses the default stream.
void launch_cube(double* values, std::size_t n, cudaStream_t stream = nullptr) {
  constexpr int threads = 256;
  cube_each<<<(n + threads - 1) / threads, threads, 0, stream>>>(values, n);
  CUDA_CHECK(cudaGetLastError());
}

void cube_pinned(const double* in, double* out, std::size_t n) {
  // TODO (step 1): pin both arrays, copy the input to the device, cube it, copy it back, and unpin.
}

void cube_managed(const double* in, double* out, std::size_t n) {
  // TODO (step 2): put the input in managed memory, cube it there, and take the result out.
}

void cube_in_streams(const double* in, double* out, std::size_t n, double* work,
                     std::size_t chunk) {
  // TODO (step 3): make a stream for each slot of `work`. Queue each chunk's copy in, kernel and
  // copy back in its slot's stream, and wait only when all chunks are queued.
}

void cube_with_events(const double* in, double* out, std::size_t n, double* work,
                      std::size_t chunk) {
  // TODO (step 4): make one stream for the copies in, one for the kernels and one for the copies
  // back. Use events to keep each chunk's steps in order, and to keep chunks out of a busy slot.
}
