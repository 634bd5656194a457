// Exercise 14: heat in a rod, on several GPUs.
#include "multi_gpu.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "common/check.hpp"

// Makes a device current until the end of the scope.
class OnDevice {
 public:
  explicit OnDevice(int device) {
    CUDA_CHECK(cudaGetDevice(&before_));
    CUDA_CHECK(cudaSetDevice(device));
  }
  OnDevice(const OnDevice&) = delete;
  OnDevice& operator=(const OnDevice&) = delete;
  ~OnDevice() { CUDA_CHECK(cudaSetDevice(before_)); }

 private:
  int before_ = 0;
};

// One device's piece of the rod. Both arrays have size + 2 cells: a halo cell, the part's own
// cells from 1 to size, and another halo cell.
struct Part {
  int device = 0;
  std::size_t first = 0, size = 0;  // in the whole rod
  float* now = nullptr;
  float* next = nullptr;
  cudaStream_t stream = nullptr;
};

__global__ void diffuse_cells(const float* now, float* next, std::size_t size) {
  const std::size_t i = std::size_t{blockIdx.x} * blockDim.x + threadIdx.x + 1;
  if (i <= size) next[i] = (now[i - 1] + 2 * now[i] + now[i + 1]) / 4;
}

// Queues one step. The new values are then in `now`, but its halo cells are not up to date.
void advance(Part& part) {
  const OnDevice scope(part.device);
  constexpr int threads = 256;
  const unsigned blocks = (part.size + threads - 1) / threads;
  diffuse_cells<<<blocks, threads, 0, part.stream>>>(part.now, part.next, part.size);
  CUDA_CHECK(cudaGetLastError());
  std::swap(part.now, part.next);
}

// Step 1: find the devices.

int find_devices(std::size_t bytes, int* devices) {
  int present = 0;
  CUDA_CHECK(cudaGetDeviceCount(&present));
  int found = 0;
  for (int device = 0; device < present && found < most_devices; ++device) {
    const OnDevice asked(device);  // cudaMemGetInfo answers for the current device
    std::size_t available = 0;
    std::size_t total = 0;
    CUDA_CHECK(cudaMemGetInfo(&available, &total));
    if (available >= bytes) devices[found++] = device;
  }
  return found;
}

// Step 2: split the rod.

std::vector<Part> make_parts(std::size_t n, const int* devices, int count) {
  std::vector<Part> parts;
  for (int k = 0; k < count; ++k) {
    Part part{devices[k], n * k / count};
    part.size = n * (k + 1) / count - part.first;
    if (part.size == 0) continue;  // so the next part in the list is always the neighbour
    const OnDevice owner(part.device);
    CUDA_CHECK(cudaMalloc(&part.now, (part.size + 2) * sizeof(float)));
    CUDA_CHECK(cudaMalloc(&part.next, (part.size + 2) * sizeof(float)));
    CUDA_CHECK(cudaStreamCreate(&part.stream));
    parts.push_back(part);
  }
  return parts;
}

// Nothing else writes a halo cell beyond the rod's end, and the two arrays take turns.
void clear_cell(const Part& part, std::size_t cell) {
  CUDA_CHECK(cudaMemsetAsync(part.now + cell, 0, sizeof(float), part.stream));
  CUDA_CHECK(cudaMemsetAsync(part.next + cell, 0, sizeof(float), part.stream));
}

// The first halos come from the host, along with the part's own cells.
void upload(const Part& part, const float* in, std::size_t n) {
  const OnDevice scope(part.device);
  const std::size_t left = part.first > 0 ? 1 : 0;
  const std::size_t right = part.first + part.size < n ? 1 : 0;
  if (left == 0) clear_cell(part, 0);
  if (right == 0) clear_cell(part, part.size + 1);
  const std::size_t bytes = (left + part.size + right) * sizeof(float);
  CUDA_CHECK(cudaMemcpyAsync(part.now + 1 - left, in + part.first - left, bytes,
                             cudaMemcpyHostToDevice, part.stream));
}

// Three loops: every copy starts before the host waits, and all work ends before anything is freed.
void download_and_free(const std::vector<Part>& parts, float* out) {
  for (const Part& part : parts) {
    const OnDevice scope(part.device);
    CUDA_CHECK(cudaMemcpyAsync(out + part.first, part.now + 1, part.size * sizeof(float),
                               cudaMemcpyDeviceToHost, part.stream));
  }
  for (const Part& part : parts) CUDA_CHECK(cudaStreamSynchronize(part.stream));
  for (const Part& part : parts) {
    CUDA_CHECK(cudaFree(part.now));
    CUDA_CHECK(cudaFree(part.next));
    CUDA_CHECK(cudaStreamDestroy(part.stream));
  }
}

void diffuse_once(const float* in, float* out, std::size_t n, const int* devices, int count) {
  std::vector<Part> parts = make_parts(n, devices, count);
  for (Part& part : parts) {
    upload(part, in, n);
    advance(part);
  }
  download_and_free(parts, out);
}

// Step 3: exchange the halos.

// cudaMemcpyPeer comes after all earlier work on both devices, and before all later work.
void exchange(const Part& left, const Part& right) {
  CUDA_CHECK(
      cudaMemcpyPeer(right.now, right.device, left.now + left.size, left.device, sizeof(float)));
  CUDA_CHECK(cudaMemcpyPeer(left.now + left.size + 1, left.device, right.now + 1, right.device,
                            sizeof(float)));
}

void diffuse(const float* in, float* out, std::size_t n, int steps, const int* devices, int count) {
  std::vector<Part> parts = make_parts(n, devices, count);
  for (const Part& part : parts) upload(part, in, n);
  for (int step = 0; step < steps; ++step) {
    for (Part& part : parts) advance(part);
    for (std::size_t k = 1; k < parts.size(); ++k) exchange(parts[k - 1], parts[k]);
  }
  download_and_free(parts, out);
}

// Step 4: wait only for the neighbours.

// In the sender's stream, and so after the kernel that made the value.
void send(const Part& from, std::size_t cell, const Part& to, std::size_t halo) {
  CUDA_CHECK(cudaMemcpyPeerAsync(to.now + halo, to.device, from.now + cell, from.device,
                                 sizeof(float), from.stream));
}

void diffuse_async(const float* in, float* out, std::size_t n, int steps, const int* devices,
                   int count) {
  std::vector<Part> parts = make_parts(n, devices, count);
  std::vector<cudaEvent_t> sent(parts.size());
  for (std::size_t k = 0; k < parts.size(); ++k) {
    const OnDevice scope(parts[k].device);  // an event is recorded only on its own device
    CUDA_CHECK(cudaEventCreateWithFlags(&sent[k], cudaEventDisableTiming));
    upload(parts[k], in, n);
  }

  for (int step = 0; step < steps; ++step) {
    for (Part& part : parts) advance(part);

    // The halo that a part writes was last read one step ago, and it has waited for that step.
    for (std::size_t k = 0; k < parts.size(); ++k) {
      const Part& part = parts[k];
      const OnDevice scope(part.device);
      if (k > 0) send(part, 1, parts[k - 1], parts[k - 1].size + 1);
      if (k + 1 < parts.size()) send(part, part.size, parts[k + 1], 0);
      CUDA_CHECK(cudaEventRecord(sent[k], part.stream));
    }

    // A loop of its own: a wait refers to the latest record, so all records must come first.
    for (std::size_t k = 1; k < parts.size(); ++k) {
      CUDA_CHECK(cudaStreamWaitEvent(parts[k].stream, sent[k - 1]));
      CUDA_CHECK(cudaStreamWaitEvent(parts[k - 1].stream, sent[k]));
    }
  }

  download_and_free(parts, out);
  for (cudaEvent_t event : sent) CUDA_CHECK(cudaEventDestroy(event));
}
