// Where a GPU's arithmetic is not an x86's: it fuses multiply and add, and conversions saturate.
#include <cmath>
#include <cstdio>

__global__ void evaluate(float near_one, float huge, float not_a_number) {
  printf("fused %a\n", near_one * near_one - 1);
  printf("apart %a\n", __fadd_rn(__fmul_rn(near_one, near_one), -1));
  printf("%d %d %d\n", (int)huge, (int)-huge, (int)not_a_number);
  printf("%u %u\n", (unsigned)huge, (unsigned)-near_one);
}

int main() {
  evaluate<<<1, 1>>>(1 + 0x1p-13f, 1e20f, NAN);
  cudaDeviceSynchronize();
}

// Output:
//   fused 0x1.0004p-12
//   apart 0x1p-12
//   2147483647 -2147483648 0
//   4294967295 0

// Sanitizer:
//   nothing
