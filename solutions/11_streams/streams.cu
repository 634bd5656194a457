// Exercise 11: keep the link to the host busy.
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

// Step 1: pinned memory.

void cube_pinned(const double* in, double* out, std::size_t n) {
  if (n == 0) return;
  DeviceBuffer<double> values(n);
  auto* input = const_cast<double*>(in);  // pinning does not change the contents
  CUDA_CHECK(cudaHostRegister(input, values.bytes(), cudaHostRegisterDefault));
  CUDA_CHECK(cudaHostRegister(out, values.bytes(), cudaHostRegisterDefault));

  CUDA_CHECK(cudaMemcpy(values.data(), in, values.bytes(), cudaMemcpyHostToDevice));
  launch_cube(values.data(), n);
  CUDA_CHECK(cudaMemcpy(out, values.data(), values.bytes(), cudaMemcpyDeviceToHost));

  CUDA_CHECK(cudaHostUnregister(input));
  CUDA_CHECK(cudaHostUnregister(out));
}

// Step 2: managed memory.

void cube_managed(const double* in, double* out, std::size_t n) {
  if (n == 0) return;
  double* managed = nullptr;
  CUDA_CHECK(cudaMallocManaged(&managed, n * sizeof(double)));
  std::copy(in, in + n, managed);
  launch_cube(managed, n);
  CUDA_CHECK(cudaDeviceSynchronize());  // there is no cudaMemcpy to wait for the kernel
  std::copy(managed, managed + n, out);
  CUDA_CHECK(cudaFree(managed));
}

// Step 3: chunks in streams.

// A stream owns a slot, so the stream's order keeps each chunk out until the one before has left.
void cube_in_streams(const double* in, double* out, std::size_t n, double* work,
                     std::size_t chunk) {
  cudaStream_t streams[slots];
  for (cudaStream_t& stream : streams) CUDA_CHECK(cudaStreamCreate(&stream));

  for (std::size_t first = 0; first < n; first += chunk) {
    const std::size_t count = std::min(chunk, n - first);  // the last chunk may be short
    const std::size_t bytes = count * sizeof(double);
    const int slot = first / chunk % slots;
    double* values = work + slot * chunk;

    CUDA_CHECK(cudaMemcpyAsync(values, in + first, bytes, cudaMemcpyHostToDevice, streams[slot]));
    launch_cube(values, count, streams[slot]);
    CUDA_CHECK(cudaMemcpyAsync(out + first, values, bytes, cudaMemcpyDeviceToHost, streams[slot]));
  }

  for (cudaStream_t stream : streams) {
    CUDA_CHECK(cudaStreamSynchronize(stream));
    CUDA_CHECK(cudaStreamDestroy(stream));
  }
}

// Step 4: events between streams.

// What is queued in `later` from now on waits for what has been queued in `earlier` so far.
void follow(cudaStream_t later, cudaStream_t earlier, cudaEvent_t event) {
  CUDA_CHECK(cudaEventRecord(event, earlier));
  CUDA_CHECK(cudaStreamWaitEvent(later, event));
}

void cube_with_events(const double* in, double* out, std::size_t n, double* work,
                      std::size_t chunk) {
  cudaStream_t upload, compute, download;
  for (cudaStream_t* stream : {&upload, &compute, &download}) CUDA_CHECK(cudaStreamCreate(stream));

  // A wait refers to the event's latest record at the time of the call, so events can be reused.
  cudaEvent_t handed_over, emptied[slots];
  CUDA_CHECK(cudaEventCreateWithFlags(&handed_over, cudaEventDisableTiming));
  for (cudaEvent_t& event : emptied) {
    CUDA_CHECK(cudaEventCreateWithFlags(&event, cudaEventDisableTiming));
  }

  for (std::size_t first = 0; first < n; first += chunk) {
    const std::size_t size = std::min(chunk, n - first);
    const std::size_t bytes = size * sizeof(double);
    const int slot = first / chunk % slots;
    double* values = work + slot * chunk;

    // The slot's last chunk must have left. An event that was never recorded holds nothing back.
    CUDA_CHECK(cudaStreamWaitEvent(upload, emptied[slot]));
    CUDA_CHECK(cudaMemcpyAsync(values, in + first, bytes, cudaMemcpyHostToDevice, upload));
    follow(compute, upload, handed_over);
    launch_cube(values, size, compute);
    follow(download, compute, handed_over);
    CUDA_CHECK(cudaMemcpyAsync(out + first, values, bytes, cudaMemcpyDeviceToHost, download));
    CUDA_CHECK(cudaEventRecord(emptied[slot], download));
  }
  CUDA_CHECK(cudaStreamSynchronize(download));  // all other work comes before its last copy

  CUDA_CHECK(cudaEventDestroy(handed_over));
  for (cudaEvent_t event : emptied) CUDA_CHECK(cudaEventDestroy(event));
  for (cudaStream_t stream : {upload, compute, download}) CUDA_CHECK(cudaStreamDestroy(stream));
}
