// Which function runs where. See notes/kernels.md.
#include <cstdio>

struct Range {
  int low, high;
};

__host__ __device__ int clamp_to(Range range, int value) {
  if (value < range.low) return range.low;
  if (value > range.high) return range.high;
  return value;
}

__global__ void show_clamped(Range range, int value) {
  printf("device: %d\n", clamp_to(range, value));
}

template <int Factor>
__global__ void show_multiple(int value) {
  printf("%d times %d: %d\n", Factor, value, Factor * value);
}

int main() {
  const Range percent{0, 100};
  printf("host: %d\n", clamp_to(percent, 140));
  show_clamped<<<1, 1>>>(percent, -7);

  show_multiple<2><<<1, 1>>>(5);
  show_multiple<3><<<1, 1>>>(5);
  cudaDeviceSynchronize();
}
