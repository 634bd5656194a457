// Lanes of one warp exchange values and vote. See notes/warps.md.
#include <cstdio>

#include "common/check.hpp"

constexpr unsigned all_lanes = 0xffffffff;

__global__ void shuffle() {
  const int lane = threadIdx.x % 32;
  const int mine = 10 * lane;
  const int chosen = __shfl_sync(all_lanes, mine, 3);
  const int above = __shfl_down_sync(all_lanes, mine, 2);
  const int below = __shfl_up_sync(all_lanes, mine, 2);
  const int partner = __shfl_xor_sync(all_lanes, mine, 1);
  if (lane == 5) printf("shuffles: %d %d %d %d\n", chosen, above, below, partner);
}

__global__ void vote() {
  const int lane = threadIdx.x % 32;
  const unsigned ayes = __ballot_sync(all_lanes, lane == 1 || lane == 4 || lane == 6);
  const unsigned lanes_below = (1u << lane) - 1;
  if (lane == 5) {
    printf("ballot: 0x%x, count %d, first lane %d, below me %d\n", ayes, __popc(ayes),
           __ffs(ayes) - 1, __popc(ayes & lanes_below));
  }
}

__global__ void match() {
  const int lane = threadIdx.x % 32;
  const unsigned peers = __match_any_sync(all_lanes, lane / 4);
  if (lane == 5) printf("peers: 0x%x\n", peers);
}

int main() {
  shuffle<<<1, 32>>>();
  vote<<<1, 32>>>();
  match<<<1, 32>>>();
  CUDA_CHECK(cudaGetLastError());
  CUDA_CHECK(cudaDeviceSynchronize());
}
