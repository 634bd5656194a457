// Exercise 14: heat in a rod, on several GPUs. The lesson is README.md, and multi_gpu.hpp says what
// each function must do. Check your work with ./workbook check 14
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

int find_devices(std::size_t bytes, int* devices) {
  // TODO (step 1): ask each device how much memory it has free.
  return 0;
}

void diffuse_once(const float* in, float* out, std::size_t n, const int* devices, int count) {
  // TODO (step 2): make a Part on each device, upload its cells and its halo, advance it, and
  // download it. Wait only when every device has its work.
}

void diffuse(const float* in, float* out, std::size_t n, int steps, const int* devices, int count) {
  // TODO (step 3): as step 2, but advance `steps` times, and after each time copy the parts' edges
  // into their neighbours' halos.
}

void diffuse_async(const float* in, float* out, std::size_t n, int steps, const int* devices,
                   int count) {
  // TODO (step 4): as step 3, with the copies in the parts' streams, and events between neighbours.
}
