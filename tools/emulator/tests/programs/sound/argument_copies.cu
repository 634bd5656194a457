// The host copies an argument with its constructor, and each thread gets the bytes of that copy.
#include <cstdio>

int alive, most_alive;

struct Counted {
  Counted() { most_alive = ++alive; }
  Counted(const Counted& other) : value(other.value) { most_alive = max(most_alive, ++alive); }
  ~Counted() { --alive; }
  int value = 5;
};

__managed__ int total;

__global__ void add(Counted counted) {
  counted.value += threadIdx.x;
  atomicAdd(&total, counted.value);
}

int main() {
  Counted counted;
  add<<<2, 32>>>(counted);
  cudaDeviceSynchronize();
  printf("total %d, %d alive, few copies %d\n", total, alive, most_alive < 5);
}

// Output:
//   total 1312, 1 alive, few copies 1

// Sanitizer:
//   nothing
