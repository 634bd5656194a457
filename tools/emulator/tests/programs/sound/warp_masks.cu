// Warp operations among some of the lanes: in both arms of a branch, and in a part-filled warp.
#include <cstdio>

__managed__ int got[40], tickets, ticket_sum;

__global__ void halves() {
  int lane = threadIdx.x;
  if (lane < 16)
    got[lane] = __shfl_sync(0x0000ffff, lane, 15);
  else
    got[lane] = __shfl_sync(0xffff0000, -lane, 16);
}

__global__ void ragged(int n) {
  unsigned members = __ballot_sync(0xffffffff, threadIdx.x < n);
  if (threadIdx.x < n) got[threadIdx.x] = __popc(__ballot_sync(members, threadIdx.x % 2));
}

// Right for whichever lanes happen to arrive together.
__global__ void take_tickets() {
  if (threadIdx.x % 3 != 0) return;
  unsigned active = __activemask();
  int lane = threadIdx.x % 32, leader = __ffs(active) - 1, first = 0;
  if (lane == leader) first = atomicAdd(&tickets, __popc(active));
  first = __shfl_sync(active, first, leader);
  atomicAdd(&ticket_sum, first + __popc(active & ((1u << lane) - 1)));
}

int main() {
  halves<<<1, 32>>>();
  cudaDeviceSynchronize();
  printf("%d %d\n", got[0], got[31]);
  ragged<<<1, 40>>>(37);
  take_tickets<<<2, 50>>>();
  cudaDeviceSynchronize();
  printf("%d %d, %d tickets sum to %d\n", got[0], got[36], tickets, ticket_sum);
}

// Output:
//   15 -16
//   16 2, 34 tickets sum to 561

// Sanitizer:
//   nothing
