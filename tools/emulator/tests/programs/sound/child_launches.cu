// A child sees what its parent wrote before the launch, and children in one stream run in order.
#include <cstdio>

__managed__ int rows[2][32];

__global__ void scale(int* row, int factor) {
  row[threadIdx.x] *= factor;
}
__global__ void shift(int* row, int amount) {
  row[threadIdx.x] += amount;
}

__global__ void parent() {
  int* row = rows[blockIdx.x];
  row[threadIdx.x] = threadIdx.x;
  __syncthreads();
  if (threadIdx.x != 0) return;
  if (blockIdx.x == 0) {
    scale<<<1, 32>>>(row, 2);
    shift<<<1, 32>>>(row, 5);
  } else {
    cudaStream_t stream;
    cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking);
    shift<<<1, 32, 0, stream>>>(row, 5);
    scale<<<1, 32, 0, stream>>>(row, 2);
    cudaStreamDestroy(stream);
  }
  if (cudaGetLastError() != cudaSuccess) printf("a launch failed\n");
}

int main() {
  parent<<<2, 32>>>();
  shift<<<1, 32>>>(rows[0], 1000);
  cudaDeviceSynchronize();
  printf("%d %d\n", rows[0][31], rows[1][31]);
}

// Output:
//   1067 72

// Sanitizer:
//   nothing
