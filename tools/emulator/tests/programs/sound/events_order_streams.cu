// Events order one stream after another, also through a third, and the host after all of them.
#include <cstdio>

__managed__ int first[32], second[32];

__global__ void produce() {
  first[threadIdx.x] = threadIdx.x;
}
__global__ void consume() {
  second[threadIdx.x] = 2 * first[31 - threadIdx.x];
}

int main() {
  cudaStream_t producer, relay, consumer;
  cudaStreamCreate(&producer);
  cudaStreamCreate(&relay);
  cudaStreamCreate(&consumer);
  cudaEvent_t event;
  cudaEventCreateWithFlags(&event, cudaEventDisableTiming);
  produce<<<1, 32, 0, producer>>>();
  cudaEventRecord(event, producer);
  cudaStreamWaitEvent(relay, event);
  cudaEventRecord(event, relay);
  cudaStreamWaitEvent(consumer, event, 0);
  consume<<<1, 32, 0, consumer>>>();
  cudaEventRecord(event, consumer);
  cudaEventSynchronize(event);
  printf("%d %d\n", first[31], second[0]);
  cudaEventDestroy(event);
  cudaStreamDestroy(producer);
  cudaStreamDestroy(relay);
  cudaStreamDestroy(consumer);
}

// Output:
//   31 62

// Sanitizer:
//   nothing
