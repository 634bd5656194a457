// cudaStreamPerThread is another stream in each host thread, and joining does not wait for it.
#include <thread>

__device__ int values[32], out[32];

__global__ void produce() {
  values[threadIdx.x] = threadIdx.x;  // other access
}
__global__ void consume() {
  out[threadIdx.x] = values[threadIdx.x];  // error: stream-race
}

int main() {
  std::thread([] { produce<<<1, 32, 0, cudaStreamPerThread>>>(); }).join();
  consume<<<1, 32, 0, cudaStreamPerThread>>>();
  cudaDeviceSynchronize();
}

// Sanitizer:
//   nothing
