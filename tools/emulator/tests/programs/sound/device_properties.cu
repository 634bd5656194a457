// The properties that all current cards share, and a launch sized by occupancy.
#include <cstdio>

__managed__ int visits;

__global__ void visit(int n) {
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += gridDim.x * blockDim.x)
    atomicAdd(&visits, 1);
}

int main() {
  int device, multiprocessors;
  cudaGetDevice(&device);
  cudaDeviceProp card;
  cudaGetDeviceProperties(&card, device);
  printf("device %d, warp %d, block %d\n", device, card.warpSize, card.maxThreadsPerBlock);
  printf("block %d %d %d\n", card.maxThreadsDim[0], card.maxThreadsDim[1], card.maxThreadsDim[2]);
  printf("grid %d %d %d\n", card.maxGridSize[0], card.maxGridSize[1], card.maxGridSize[2]);
  printf("shared %zu, constant %zu, registers %d\n", card.sharedMemPerBlock, card.totalConstMem,
         card.regsPerBlock);
  printf("%d %d %d\n", card.unifiedAddressing, card.managedMemory, card.concurrentKernels);
  cudaDeviceGetAttribute(&multiprocessors, cudaDevAttrMultiProcessorCount, device);
  size_t free_bytes, total_bytes;
  cudaMemGetInfo(&free_bytes, &total_bytes);
  printf("consistent: %d %d\n", multiprocessors == card.multiProcessorCount,
         free_bytes <= total_bytes);

  int resident, grid, block;
  cudaOccupancyMaxActiveBlocksPerMultiprocessor(&resident, visit, 256, 0);
  printf("full occupancy: %d\n", resident * 256 == card.maxThreadsPerMultiProcessor);
  cudaOccupancyMaxPotentialBlockSize(&grid, &block, visit);
  visit<<<grid, block>>>(5000);
  cudaDeviceSynchronize();
  printf("%d\n", visits);
}

// Output:
//   device 0, warp 32, block 1024
//   block 1024 1024 64
//   grid 2147483647 65535 65535
//   shared 49152, constant 65536, registers 65536
//   1 1 1
//   consistent: 1 1
//   full occupancy: 1
//   5000

// Sanitizer:
//   nothing
