// Work whose trace the tests know.
#include <thrust/copy.h>
#include <thrust/execution_policy.h>
#include <thrust/iterator/counting_iterator.h>
#include <thrust/transform.h>
#include <thrust/transform_reduce.h>
#include <thrust/transform_scan.h>

constexpr int n = 1000;

__global__ void call_math(float* out) {
  const float x = threadIdx.x;
  out[threadIdx.x] =
      sinf(x) + std::sin(x) + sin(double{x}) + __cosf(x) + powf(x, 2) + sqrtf(x) + normcdff(x);
}

__global__ void move_vectors(const float4* in, float4* out) {
  __stcs(out + threadIdx.x, __ldg(in + threadIdx.x));
}

struct Sine {
  __host__ __device__ float operator()(float x) const { return sinf(x); }
};

int main() {
  float *in, *out, host[n];
  cudaMalloc(&in, sizeof host);
  cudaMalloc(&out, sizeof host);
  const thrust::counting_iterator<int> index(0);
  thrust::transform(thrust::device, index, index + n, in, Sine());
  thrust::transform_reduce(thrust::device, in, in + n, Sine(), 0.0f, thrust::plus<float>());
  thrust::transform_inclusive_scan(thrust::device, in, in + n, out, Sine(), thrust::plus<float>());
  thrust::copy_if(thrust::device, in, in + n, out, Sine());
  thrust::transform(thrust::host, index, index + n, host, Sine());
  call_math<<<1, 10>>>(out);
  move_vectors<<<1, 10>>>((float4*)in, (float4*)out);
  cudaFree(in);
  cudaFree(out);
}
