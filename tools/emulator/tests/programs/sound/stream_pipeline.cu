// Three streams work on neighbouring parts of one buffer, and the host reads each as it is done.
#include <cstdio>

__global__ void square(short* values, int n) {
  if (threadIdx.x < n) values[threadIdx.x] *= values[threadIdx.x];
}

int main() {
  const int parts = 3, part = 33;
  short *host, *device;
  cudaMallocHost(&host, parts * part * sizeof(short));
  cudaMalloc(&device, parts * part * sizeof(short));
  cudaStream_t streams[parts];
  for (int k = 0; k < parts; ++k) {
    int first = k * part;
    for (int i = first; i < first + part; ++i) host[i] = i;
    cudaStreamCreateWithFlags(&streams[k], cudaStreamNonBlocking);
    cudaMemcpyAsync(device + first, host + first, part * sizeof(short), cudaMemcpyHostToDevice,
                    streams[k]);
    square<<<1, 64, 0, streams[k]>>>(device + first, part);
    cudaMemcpyAsync(host + first, device + first, part * sizeof(short), cudaMemcpyDeviceToHost,
                    streams[k]);
  }
  for (int k = 0; k < parts; ++k) {
    cudaStreamSynchronize(streams[k]);
    printf("%d %d\n", host[k * part], host[k * part + part - 1]);
    cudaStreamDestroy(streams[k]);
  }
  cudaFreeHost(host);
  cudaFree(device);
}

// Output:
//   0 1024
//   1089 4225
//   4356 9604

// Sanitizer:
//   nothing
