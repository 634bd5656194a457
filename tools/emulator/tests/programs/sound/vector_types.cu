// The sizes and alignments of the vector types, and wide copies with a narrow tail.
#include <cstdio>

#define LAYOUT(type) printf(#type " %zu/%zu\n", sizeof(type), alignof(type))

__host__ __device__ float3 operator+(float3 a, float3 b) {
  return make_float3(a.x + b.x, a.y + b.y, a.z + b.z);
}

__global__ void twice(const float* in, float* out, int n) {
  int i = threadIdx.x;
  if (i < n / 4) {
    auto [x, y, z, w] = reinterpret_cast<const float4*>(in)[i];
    reinterpret_cast<float4*>(out)[i] = {2 * x, 2 * y, 2 * z, 2 * w};
  }
  if (i < n % 4) out[n - 1 - i] = 2 * in[n - 1 - i];
}

__global__ void mix(const float3* points, uchar4* pixel) {
  float3 sum = points[1] + points[2];
  *pixel = make_uchar4(sum.x, sum.y, sum.z, 255);
}

int main() {
  LAYOUT(char3);
  LAYOUT(uchar4);
  LAYOUT(short4);
  LAYOUT(int2);
  LAYOUT(float3);
  LAYOUT(float4);
  LAYOUT(double2);
  LAYOUT(ulonglong2);
  LAYOUT(dim3);
  const int n = 23;
  float *in, *out;
  cudaMallocManaged(&in, n * sizeof(float));
  cudaMallocManaged(&out, n * sizeof(float));
  for (int i = 0; i < n; ++i) in[i] = i;
  twice<<<1, 32>>>(in, out, n);
  mix<<<1, 1>>>((float3*)out, (uchar4*)in);
  cudaDeviceSynchronize();
  uchar4 pixel = *(uchar4*)in;
  printf("%g %g, %d %d %d %d\n", out[19], out[22], pixel.x, pixel.y, pixel.z, pixel.w);
  cudaFree(in);
  cudaFree(out);
}

// Output:
//   char3 3/1
//   uchar4 4/4
//   short4 8/8
//   int2 8/8
//   float3 12/4
//   float4 16/16
//   double2 16/16
//   ulonglong2 16/16
//   dim3 12/4
//   38 44, 18 22 26 255

// Sanitizer:
//   nothing
