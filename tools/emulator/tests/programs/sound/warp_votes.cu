// Votes and matches, and one atomic for each group of lanes that hold the same key.
#include <cstdio>

constexpr unsigned everyone = 0xffffffff;
__managed__ int counts[3];

__global__ void vote() {
  int lane = threadIdx.x % 32, key = threadIdx.x % 3, same;
  unsigned ballot = __ballot_sync(everyone, key == 0);
  int any = __any_sync(everyone, lane == 31), every = __all_sync(everyone, lane < 31);
  unsigned peers = __match_any_sync(everyone, key);
  unsigned agreed = __match_all_sync(everyone, blockIdx.x, &same);
  if (lane == __ffs(peers) - 1) atomicAdd(&counts[key], __popc(peers));
  if (threadIdx.x == 33)
    printf("%08x %d %d %08x %08x %d\n", ballot, any, every, peers, agreed, same);
}

int main() {
  vote<<<1, 64>>>();
  cudaDeviceSynchronize();
  printf("%d %d %d\n", counts[0], counts[1], counts[2]);
}

// Output:
//   92492492 1 0 92492492 ffffffff 1
//   22 21 21

// Sanitizer:
//   nothing
