// An atomic maximum of doubles, in the usual form: a plain read is the loop's first guess.
#include <cstdio>

__managed__ double largest;

__device__ void atomic_max(double* address, double value) {
  auto* bits = (unsigned long long*)address;
  unsigned long long seen = *bits, assumed;
  do {
    assumed = seen;
    seen =
        atomicCAS(bits, assumed, __double_as_longlong(fmax(value, __longlong_as_double(assumed))));
  } while (seen != assumed);
}

__global__ void find_largest() {
  atomic_max(&largest, (blockIdx.x * 64 + threadIdx.x) * 37 % 101 * 0.5);
}

int main() {
  find_largest<<<4, 64>>>();
  cudaDeviceSynchronize();
  printf("%g\n", largest);
}

// Output:
//   50

// Sanitizer:
//   nothing
