// Grids and blocks of one, two and three dimensions, and how their threads fall into warps.
#include <cstdio>

__managed__ unsigned threads, checksum;

__global__ void visit() {
  unsigned thread = (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
  unsigned block = (blockIdx.z * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x;
  unsigned first_of_warp = __shfl_sync(0xffffffff, thread, 0);
  uint3 index = threadIdx;
  dim3 shape = blockDim;
  atomicAdd(&threads, 1);
  atomicAdd(&checksum,
            block * first_of_warp + index.x + 3 * index.y + shape.z * index.z + warpSize);
}

void launch(dim3 grid, dim3 block) {
  threads = checksum = 0;
  visit<<<grid, block>>>();
  cudaDeviceSynchronize();
  printf("%u threads, checksum %u\n", threads, checksum);
}

int main() {
  launch(3, 64);
  launch(1, 1024);
  launch(dim3(2, 3), dim3(8, 12));
  launch(dim3(2, 3, 4), dim3(4, 2, 8));
  launch(dim3(1, 1, 5), dim3(1, 1, 64));
}

// Output:
//   192 threads, checksum 15264
//   1024 threads, checksum 556544
//   576 threads, checksum 76032
//   1536 threads, checksum 379392
//   320 threads, checksum 665600

// Sanitizer:
//   nothing
