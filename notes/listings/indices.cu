// Three ways to share elements among threads. See notes/threads.md.
#include <cstddef>
#include <cstdio>

__global__ void one_each(int n) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) printf("element %d: block %u, thread %u\n", i, blockIdx.x, threadIdx.x);
}

__global__ void several_each(std::size_t n) {
  const std::size_t first = std::size_t{blockIdx.x} * blockDim.x + threadIdx.x;
  const std::size_t stride = std::size_t{gridDim.x} * blockDim.x;
  for (std::size_t i = first; i < n; i += stride) {
    printf("worker %d takes %d\n", int(first), int(i));
  }
}

__global__ void one_pixel_each(int width, int height) {
  const int x = blockIdx.x * blockDim.x + threadIdx.x;
  const int y = blockIdx.y * blockDim.y + threadIdx.y;
  if (x >= width || y >= height) return;
  printf("pixel (%d, %d) is element %d\n", x, y, y * width + x);
}

int main() {
  const int n = 10;
  const int threads = 4;
  const int blocks = (n + threads - 1) / threads;
  one_each<<<blocks, threads>>>(n);

  several_each<<<2, 2>>>(n);

  const int width = 3;
  const int height = 2;
  const dim3 block(2, 2);
  const dim3 grid((width + block.x - 1) / block.x, (height + block.y - 1) / block.y);
  one_pixel_each<<<grid, block>>>(width, height);

  cudaDeviceSynchronize();
}
