// Kernels without loops or branches, which nvcc compiles to the accesses that are written.
// Environment: CUEMU_PROFILE=1

__device__ int thread_index() {
  return blockIdx.x * blockDim.x + threadIdx.x;
}

__global__ void coalesced(const float* in, float* out) {
  out[thread_index()] = in[thread_index()];
}
__global__ void offset(const float* in, float* out) {
  out[thread_index() + 3] = in[thread_index() + 1];
}
__global__ void stride_2(const float* in, float* out) {
  out[thread_index()] = in[2 * thread_index()];
}
__global__ void stride_32(const float* in, float* out) {
  out[32 * thread_index()] = in[32 * thread_index()];
}
__global__ void broadcast(const float* in, float* out) {
  out[thread_index()] = in[blockIdx.x];
}
__global__ void bytes(const char* in, char* out) {
  out[thread_index()] = in[thread_index()];
}
__global__ void doubles(const double* in, double* out) {
  out[thread_index()] = in[thread_index()];
}
__global__ void wide(const float4* in, float4* out) {
  out[thread_index()] = in[thread_index()];
}

__global__ void fields(const float3* in, float* out) {
  int i = thread_index();
  out[i] = in[i].x + in[i].y + in[i].z;
}

__global__ void part_warp(const float* in, float* out) {
  out[thread_index()] = in[thread_index()];
}

template <int padding>
__global__ void transpose(const float* in, float* out) {
  __shared__ float tile[32][32 + padding];
  tile[threadIdx.y][threadIdx.x] = in[32 * threadIdx.y + threadIdx.x];
  __syncthreads();
  out[32 * threadIdx.y + threadIdx.x] = tile[threadIdx.x][threadIdx.y];
}

__global__ void shared_stride_2(const float* in, float* out) {
  __shared__ float slots[64];
  slots[2 * threadIdx.x] = in[threadIdx.x];
  __syncthreads();
  out[threadIdx.x] = slots[62 - 2 * threadIdx.x];
}

__global__ void shared_broadcast(const float* in, float* out) {
  __shared__ float slots[32];
  slots[threadIdx.x] = in[threadIdx.x];
  __syncthreads();
  out[threadIdx.x] = slots[threadIdx.x / 8];
}

__global__ void shared_doubles(const double* in, double* out) {
  __shared__ double slots[32];
  slots[threadIdx.x] = in[threadIdx.x];
  __syncthreads();
  out[threadIdx.x] = slots[31 - threadIdx.x];
}

int main() {
  const size_t size = 1 << 16;
  float *in, *out;
  cudaMalloc(&in, size);
  cudaMalloc(&out, size);
  cudaMemset(in, 0, size);
  coalesced<<<4, 64>>>(in, out);
  offset<<<4, 64>>>(in, out);
  stride_2<<<4, 64>>>(in, out);
  stride_32<<<4, 64>>>(in, out);
  broadcast<<<4, 64>>>(in, out);
  bytes<<<4, 64>>>((char*)in, (char*)out);
  doubles<<<4, 64>>>((double*)in, (double*)out);
  wide<<<4, 64>>>((float4*)in, (float4*)out);
  fields<<<4, 64>>>((float3*)in, out);
  part_warp<<<3, 44>>>(in, out);
  transpose<0><<<1, dim3(32, 32)>>>(in, out);
  transpose<1><<<1, dim3(32, 32)>>>(in, out);
  shared_stride_2<<<1, 32>>>(in, out);
  shared_broadcast<<<1, 32>>>(in, out);
  shared_doubles<<<1, 32>>>((double*)in, (double*)out);
  cudaDeviceSynchronize();
  cudaFree(in);
  cudaFree(out);
}

// Counters:
//   coalesced: loads 8/32, stores 8/32, conflicts 0
//   offset: loads 8/40, stores 8/40, conflicts 0
//   stride_2: loads 8/64, stores 8/32, conflicts 0
//   stride_32: loads 8/256, stores 8/256, conflicts 0
//   broadcast: loads 8/8, stores 8/32, conflicts 0
//   bytes: loads 8/8, stores 8/8, conflicts 0
//   doubles: loads 8/64, stores 8/64, conflicts 0
//   wide: loads 8/128, stores 8/128, conflicts 0
//   fields: loads 24/288, stores 8/32, conflicts 0
//   part_warp: loads 6/19, stores 6/19, conflicts 0
//   transpose<0>: loads 32/128, stores 32/128, conflicts 992
//   transpose<1>: loads 32/128, stores 32/128, conflicts 0
//   shared_stride_2: loads 1/4, stores 1/4, conflicts 2
//   shared_broadcast: loads 1/4, stores 1/4, conflicts 0
//   shared_doubles: loads 1/8, stores 1/8, conflicts 0
