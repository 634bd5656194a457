// The integer intrinsics, and those that reinterpret or round.
#include <cstdio>

__global__ void evaluate(unsigned x, float f) {
  printf("%d %d %d %d %d\n", __popc(x), __clz(x), __clz(0), __ffs(x), __ffs(0));
  printf("%d %d %x %llx\n", __popcll(~0ull), __clzll(x), __brev(x), __brevll(x));
  printf("%x %d %d %llu\n", __umulhi(x, x), __mulhi(-5, 1 << 30), __mul24(-3, 7),
         __umul64hi(~0ull, 9));
  printf("%x %x %u %d\n", __byte_perm(x, ~x, 0x5410), __funnelshift_l(x, ~x, 8), __sad(3, 9, 1),
         __hadd(3, 8));
  printf("%x %x %x\n", __vadd2(0x0001ffff, 0x00010001), __vsub4(x, 0x01010101),
         __vaddus2(0xfff0, 0x20));
  printf("%x %g %llx\n", __float_as_uint(f), __int_as_float(0x40490000), __double_as_longlong(f));
  printf("%d %d %d %d\n", __float2int_rn(f), __float2int_rz(f), __float2int_ru(f),
         __float2int_rd(f));
  printf("%a %a %a\n", __fadd_rd(f, 1e-9f), __fadd_ru(f, 1e-9f), __fdiv_rn(1, f));
}

int main() {
  evaluate<<<1, 1>>>(0x00f01230, -2.5f);
  cudaDeviceSynchronize();
}

// Output:
//   8 8 32 5 0
//   64 40 c480f00 c480f0000000000
//   e122 -2 -21 8
//   edcf1230 fedcf00 7 5
//   20000 ffef112f ffff
//   c0200000 3.14062 c004000000000000
//   -2 -2 -2 -3
//   -0x1.4p+1 -0x1.3ffffep+1 -0x1.99999ap-2

// Sanitizer:
//   nothing
