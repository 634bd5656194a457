// Two million million threads.
__global__ void nothing() {}

int main() {
  nothing<<<2000000000, 1024>>>();  // error: too-large
  cudaDeviceSynchronize();
}
