// The event is recorded before the work that it should stand for.
__device__ int value, out;

__global__ void produce() {
  value = 1;  // other access
}
__global__ void consume() {
  out = value;  // error: stream-race
}

int main() {
  cudaStream_t first, second;
  cudaStreamCreate(&first);
  cudaStreamCreate(&second);
  cudaEvent_t produced;
  cudaEventCreate(&produced);
  cudaEventRecord(produced, first);
  produce<<<1, 1, 0, first>>>();
  cudaStreamWaitEvent(second, produced);
  consume<<<1, 1, 0, second>>>();
  cudaDeviceSynchronize();
}

// Sanitizer:
//   nothing
