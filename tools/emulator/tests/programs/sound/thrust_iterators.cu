// Thrust's iterators and execution policies, and its memory in hand-written kernels.
#include <cstdio>

#include <thrust/device_vector.h>
#include <thrust/execution_policy.h>
#include <thrust/for_each.h>
#include <thrust/iterator/constant_iterator.h>
#include <thrust/iterator/counting_iterator.h>
#include <thrust/iterator/permutation_iterator.h>
#include <thrust/iterator/transform_iterator.h>
#include <thrust/iterator/zip_iterator.h>
#include <thrust/reduce.h>
#include <thrust/transform_reduce.h>

struct Square {
  __host__ __device__ float operator()(float x) const { return x * x; }
};
struct Add {
  __host__ __device__ float operator()(float a, float b) const { return a + b; }
};
struct AddSecondToFirst {
  template <typename Tuple>
  __device__ void operator()(Tuple pair) const {
    thrust::get<0>(pair) += thrust::get<1>(pair);
  }
};

__global__ void sum_in_thread(float* values, int n) {
  values[0] = thrust::reduce(thrust::seq, values, values + n);
}

int main() {
  const int n = 100;
  thrust::counting_iterator<int> zero(0);
  thrust::device_vector<float> values(zero, zero + n);
  auto pairs = thrust::make_zip_iterator(
      thrust::make_tuple(values.begin(), thrust::make_constant_iterator(0.5f)));
  thrust::for_each(pairs, pairs + n, AddSecondToFirst());
  auto squares = thrust::make_transform_iterator(values.begin(), Square());
  printf("%g\n", thrust::reduce(squares, squares + 10));
  thrust::device_vector<int> picks(3, 99);
  auto picked = thrust::make_permutation_iterator(values.begin(), picks.begin());
  printf("%g\n", thrust::reduce(picked, picked + 3));

  float* raw = thrust::raw_pointer_cast(values.data());
  printf("%g\n", thrust::transform_reduce(thrust::device, raw, raw + 4, Square(), 0.0f, Add()));
  sum_in_thread<<<1, 1>>>(raw, n);
  printf("%g\n", (float)*thrust::device_pointer_cast(raw));
  float on_host[] = {1, 2, 3};
  printf("%g\n", thrust::reduce(thrust::host, on_host, on_host + 3));
}

// Output:
//   332.5
//   298.5
//   21
//   5000
//   6

// Sanitizer:
//   nothing
