// Copying a struct also copies its padding, which nothing has written.
#include <cstdio>

struct Record {
  char tag;
  double value;
  short count;
};

__global__ void create(Record* records) {
  records[threadIdx.x].tag = 'a' + threadIdx.x;
  records[threadIdx.x].value = 0.5 * threadIdx.x;
  records[threadIdx.x].count = threadIdx.x;
}

__device__ Record doubled(Record record) {
  record.value *= 2;
  return record;
}

__global__ void reverse(const Record* in, Record* out) {
  __shared__ Record staged[8];
  staged[threadIdx.x] = in[threadIdx.x];
  __syncthreads();
  out[threadIdx.x] = doubled(staged[7 - threadIdx.x]);
}

int main() {
  Record records[8], *in, *out;
  cudaMalloc(&in, sizeof records);
  cudaMalloc(&out, sizeof records);
  create<<<1, 8>>>(in);
  reverse<<<1, 8>>>(in, out);
  cudaMemcpy(records, out, sizeof records, cudaMemcpyDeviceToHost);
  printf("%c %g %d\n", records[0].tag, records[0].value, records[0].count);
  cudaFree(in);
  cudaFree(out);
}

// Output:
//   h 7 7

// Sanitizer:
//   initcheck
