// A block, its tiles, and their collective operations.
#include <cstdio>

#include <cooperative_groups.h>
#include <cooperative_groups/reduce.h>

namespace cg = cooperative_groups;

__device__ int group_sum(cg::thread_group group, int* scratch, int value) {
  int rank = group.thread_rank();
  for (int half = group.size() / 2; half > 0; half /= 2) {
    scratch[rank] = value;
    group.sync();
    if (rank < half) value += scratch[rank + half];
    group.sync();
  }
  return value;
}

__global__ void use_groups() {
  __shared__ int scratch[64];
  cg::thread_block block = cg::this_thread_block();
  int rank = block.thread_rank();
  int block_sum = group_sum(block, scratch, rank);
  cg::sync(block);
  int quarter_sum = group_sum(cg::tiled_partition(block, 16), scratch + rank / 16 * 16, rank);
  cg::thread_block_tile<8> tile = cg::tiled_partition<8>(block);
  int largest = cg::reduce(tile, rank, cg::greater<int>());
  int next = tile.shfl_down(rank, 1);
  unsigned odd = tile.ballot(rank % 2);
  if (rank == 0) printf("block %u: %d %d\n", block.group_index().x, block_sum, quarter_sum);
  block.sync();
  if (rank == 48)
    printf("tile %d of %d: %d %d %d %x\n", (int)tile.meta_group_rank(), (int)tile.meta_group_size(),
           quarter_sum, largest, next, odd);
}

int main() {
  use_groups<<<1, dim3(16, 4)>>>();
  cudaDeviceSynchronize();
}

// Output:
//   block 0: 2016 120
//   tile 6 of 8: 888 55 49 aa

// Sanitizer:
//   nothing
