// Grid-stride loops, a struct of its own for a pack, a head of up to 128 bytes, and floats.
#include "voxels.hpp"

namespace {

struct alignas(16) Eight {
  unsigned short parts[8];
};

__device__ unsigned short plus(unsigned short part, int amount) {
  return part + amount;
}

__device__ Eight plus(Eight eight, int amount) {
  for (unsigned short& part : eight.parts) part += amount;
  return eight;
}

template <typename T>
__global__ void add(T* first, T* last, int amount) {
  const size_t count = last - first;
  for (size_t i = blockIdx.x * blockDim.x + threadIdx.x; i < count; i += gridDim.x * blockDim.x) {
    const T old = first[i];
    first[i] = plus(old, amount);
  }
}

template <typename T>
void add_between(Voxel* first, Voxel* last, int amount) {
  add<<<5, 192>>>(reinterpret_cast<T*>(first), reinterpret_cast<T*>(last), amount);
}

}  // namespace

void sweep_narrow(Voxel* voxels, size_t n, uint16_t amount) {
  add_between<unsigned short>(voxels, voxels + n, amount);
}

void sweep_wide(Voxel* voxels, size_t n, uint16_t amount) {
  Voxel* const end = voxels + n;
  Voxel* body = voxels;
  while (body != end && reinterpret_cast<uintptr_t>(body) % 128 != 0) ++body;
  Voxel* const tail = end - (end - body) % 4;
  add_between<unsigned short>(voxels, body, amount);
  add_between<Eight>(body, tail, amount);
  add_between<unsigned short>(tail, end, amount);
}

double achieved_bandwidth(size_t n, int sweeps, double milliseconds) {
  return 8e-6f * n * sweeps / static_cast<float>(milliseconds);
}

double peak_bandwidth() {
  int kilohertz = 0;
  int bits = 0;
  cudaDeviceGetAttribute(&kilohertz, cudaDevAttrMemoryClockRate, 0);
  cudaDeviceGetAttribute(&bits, cudaDevAttrGlobalMemoryBusWidth, 0);
  return kilohertz * 1e-6f * bits / 4;
}
