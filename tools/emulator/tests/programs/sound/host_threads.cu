// Several host threads each work in a stream of their own. Joining a thread orders its work too.
#include <cstdio>
#include <thread>

__global__ void fill(int* values, int factor) {
  values[threadIdx.x] = factor * threadIdx.x;
}

void work(int* values, int factor) {
  cudaStream_t stream;
  cudaStreamCreate(&stream);
  for (int round = 0; round < 20; ++round) fill<<<1, 64, 0, stream>>>(values, factor);
  cudaStreamSynchronize(stream);
  cudaStreamDestroy(stream);
}

int main() {
  int* values;
  cudaMallocHost(&values, 128 * sizeof(int));
  std::thread first(work, values, 1), second(work, values + 64, 2);
  first.join();
  second.join();
  printf("%d %d\n", values[63], values[127]);
  cudaFreeHost(values);
}

// Output:
//   63 126

// Sanitizer:
//   nothing
