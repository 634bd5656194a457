// A GPU needs seconds for this matrix product, and the emulator would need days.
constexpr int n = 16384;
__device__ float row[n], column[n], out[n];

__global__ void multiply() {
  float sum = 0;
  for (int k = 0; k < n; ++k) sum += row[k] * column[k];
  if (sum != 0) atomicAdd(&out[blockIdx.x], sum);
}

int main() {
  multiply<<<dim3(n / 32, n / 32), dim3(32, 32)>>>();  // error: too-large
  cudaDeviceSynchronize();
}
