// The host may update memory atomically while a kernel does, and while its own other threads do.
#include <cstdio>
#include <thread>

#include <cuda/atomic>

__global__ void raise_to_rank(int* largest) {
  atomicMax_system(largest, threadIdx.x);
}

// As in a kernel, a plain read is the loop's first guess.
void raise_to(int* largest, int value) {
  int guess;
  do {
    guess = *largest;
  } while (__sync_val_compare_and_swap(largest, guess, max(guess, value)) != guess);
}

int main() {
  int* largest;
  cudaMallocManaged(&largest, sizeof(int));
  *largest = 0;
  raise_to_rank<<<1, 64>>>(largest);
  raise_to(largest, 100);
  cudaDeviceSynchronize();
  printf("%d\n", *largest);
  cudaFree(largest);

  cuda::atomic<int> total{0};
  const auto count = [&] {
    for (int i = 0; i < 1000000; ++i) ++total;
  };
  std::thread first(count), second(count);
  first.join();
  second.join();
  printf("%d\n", total.load());
}

// Output:
//   100
//   2000000

// Sanitizer:
//   nothing
