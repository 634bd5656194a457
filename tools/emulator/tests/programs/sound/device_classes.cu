// C++ on the device: functors, virtual calls, lambdas, recursion and function pointers.
#include <cstdio>

struct Shape {
  __device__ virtual int area() const = 0;
};
struct Square : Shape {
  __device__ explicit Square(int side) : side(side) {}
  __device__ int area() const override { return side * side; }
  int side;
};
struct Scale {
  int factors[3];
  __host__ __device__ int operator()(int x) const { return factors[x % 3] * x; }
};

__device__ __noinline__ int fibonacci(int n) {
  return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2);
}
__device__ int negate(int n) {
  return -n;
}
__device__ int (*operations[])(int) = {fibonacci, negate};

__host__ __device__ __forceinline__ const char* side() {
#ifdef __CUDA_ARCH__
  return "device";
#else
  return "host";
#endif
}

template <typename Function>
__global__ void evaluate(Function function, int x) {
  Square square(x);
  const Shape& shape = square;
  auto plus_area = [&](int value) { return value + shape.area(); };
  printf("%s: %d %d %d\n", side(), plus_area(function(x)), operations[0](x), operations[1](x));
}

int main() {
  Scale scale = {{2, 3, 4}};
  printf("%s: %d\n", side(), scale(7));
  evaluate<<<1, 1>>>(scale, 7);
  cudaDeviceSynchronize();
}

// Output:
//   host: 21
//   device: 70 13 -7

// Sanitizer:
//   nothing
