// The four shuffles, at the ends of the warp and of narrower segments.
#include <cstdio>

constexpr unsigned everyone = 0xffffffff;
__managed__ double got[7][32];

__global__ void shuffle() {
  int lane = threadIdx.x;
  got[0][lane] = __shfl_sync(everyone, lane * 10, 35);
  got[1][lane] = __shfl_sync(everyone, lane + 0.5f, 2, 8);
  got[2][lane] = __shfl_up_sync(everyone, lane, 3);
  got[3][lane] = __shfl_down_sync(everyone, lane + 0.25, 3, 16);
  got[4][lane] = __shfl_xor_sync(everyone, (long long)lane << 32, 5) >> 32;
  int sum = lane, scan = lane;
  for (int offset = 16; offset > 0; offset /= 2) sum += __shfl_down_sync(everyone, sum, offset);
  for (int offset = 1; offset < 32; offset *= 2) {
    int before = __shfl_up_sync(everyone, scan, offset);
    if (lane >= offset) scan += before;
  }
  got[5][lane] = sum;
  got[6][lane] = scan;
}

int main() {
  shuffle<<<1, 32>>>();
  cudaDeviceSynchronize();
  for (auto& row : got) printf("%g %g %g %g %g\n", row[0], row[3], row[14], row[17], row[31]);
}

// Output:
//   30 30 30 30 30
//   2.5 2.5 10.5 18.5 26.5
//   0 0 11 14 28
//   3.25 6.25 14.25 20.25 31.25
//   5 6 11 20 26
//   496 544 720 768 992
//   0 6 105 153 496

// Sanitizer:
//   nothing
