// Every atomic function, from many blocks at once.
#include <cstdio>

struct Cells {
  int add, sub, min, max, all, any, odd, exchanged, system;
  unsigned inc, dec;
  unsigned long long wide, wide_max;
  float single;
  double twice;
};
__managed__ Cells cells;
__managed__ int exchanged_out, winners, claimed, block_total;

__global__ void update() {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  atomicAdd(&cells.add, i);
  atomicSub(&cells.sub, 2);
  atomicMin(&cells.min, 5 - i);
  atomicMax(&cells.max, i % 77);
  atomicAnd(&cells.all, ~(1 << i % 20));
  atomicOr(&cells.any, 1 << i % 20);
  atomicXor(&cells.odd, i * i);
  atomicInc(&cells.inc, 16);
  atomicDec(&cells.dec, 16);
  atomicAdd(&cells.wide, 1ull << 33);
  atomicMax(&cells.wide_max, (unsigned long long)i << 40);
  atomicAdd(&cells.single, 0.5f);
  atomicAdd(&cells.twice, 0.25);
  atomicAdd_system(&cells.system, 1);
  atomicAdd(&exchanged_out, atomicExch(&cells.exchanged, i));
  if (atomicCAS(&claimed, 0, i + 1) == 0) atomicAdd(&winners, 1);
  if (blockIdx.x == 1) atomicAdd_block(&block_total, 1);
}

int main() {
  cells.all = -1;
  update<<<3, 50>>>();
  cudaDeviceSynchronize();
  printf("%d %d %d %d\n", cells.add, cells.sub, cells.min, cells.max);
  printf("%x %x %x %u %u\n", cells.all, cells.any, cells.odd, cells.inc, cells.dec);
  printf("%llx %llx %g %g\n", cells.wide, cells.wide_max, cells.single, cells.twice);
  printf("%d %d %d %d\n", cells.system, exchanged_out + cells.exchanged, winners, block_total);
}

// Output:
//   11175 -300 -144 76
//   fff00000 fffff 2925 14 3
//   12c00000000 950000000000 75 37.5
//   150 11175 1 50

// Sanitizer:
//   nothing
