// Broken contracts of Thrust's algorithms. The argument chooses one.
#include <string_view>
#include <vector>

#include <thrust/copy.h>
#include <thrust/device_vector.h>
#include <thrust/execution_policy.h>
#include <thrust/scan.h>
#include <thrust/sequence.h>
#include <thrust/sort.h>
#include <thrust/transform_reduce.h>
#include <thrust/universal_vector.h>

#include "../summary.cuh"

// Takes its second argument for one value.
struct Update {
  __host__ __device__ Summary operator()(Summary a, Summary b) const {
    return Merge()(a, {1, b.mean, 0});
  }
};
struct Second {
  __host__ __device__ float operator()(float /*a*/, float b) const { return b; }
};
struct IsMarked {
  __device__ bool operator()(int i) const {
    return marks[i] > 0;  // error with captured-host-pointer: host-pointer
  }
  const float* marks;
};

__host__ __device__ float twice(float x) {
  return 2 * x;
}

int main(int /*count*/, char** arguments) {
  const std::string_view mistake = arguments[1];
  constexpr int n = 1000;
  thrust::device_vector<float> values(n);
  thrust::sequence(values.begin(), values.end(), 0.5f);
  float* x = thrust::raw_pointer_cast(values.data());
  const auto on = thrust::device;
  const thrust::counting_iterator<int> index(0);
  std::vector<float> host(n, 1);
  thrust::universal_vector<float> managed(n);
  float* y = thrust::raw_pointer_cast(managed.data());
  // clang-format off
  if (mistake == "update-for-merge") thrust::transform_reduce(on, x, x + n, Summarise{0}, Summary{}, Update());  // error with update-for-merge: non-associative
  if (mistake == "not-commutative") thrust::reduce(on, x, x + n, 0.0f, Second());  // error with not-commutative: non-associative
  if (mistake == "scan-difference") thrust::inclusive_scan(on, x, x + n, y, thrust::minus<float>());  // error with scan-difference: non-associative
  if (mistake == "scan-integer") thrust::exclusive_scan(on, x, x + n, y, 0);  // error with scan-integer: arithmetic
  if (mistake == "onto-stencil") thrust::copy_if(on, index, index + n, x, x, thrust::negate<float>());  // error with onto-stencil: overlap
  if (mistake == "runs-into-input") thrust::copy_if(on, x + 10, x + n, x, thrust::negate<float>());  // error with runs-into-input: overlap
  if (mistake == "function-pointer") thrust::transform(on, x, x + n, y, twice);  // error with function-pointer: host-pointer
  if (mistake == "host-output") thrust::transform(on, x, x + n, host.data(), thrust::negate<float>());  // error with host-output: host-pointer
  if (mistake == "captured-host-pointer") thrust::copy_if(on, index, index + n, y, IsMarked{host.data()});
  if (mistake == "host-policy") thrust::sort(thrust::host, x, x + n);  // error with host-policy: device-pointer
  if (mistake == "no-wait") thrust::fill(thrust::cuda::par_nosync, y, y + n, 1), host[0] = y[0];  // error with no-wait: not-waited
  if (mistake == "shifted-copy") thrust::copy(on, x, x + n - 1, x + 1);  // error with shifted-copy: overlap
  if (mistake == "past-the-end") values[n] = 1;  // error with past-the-end: out-of-bounds
  if (mistake == "long-copy") thrust::copy_n(host.begin(), n, values.begin() + 1);  // error with long-copy: out-of-bounds
  if (mistake == "backwards") thrust::sort(values.end(), values.begin());  // error with backwards: out-of-bounds
  if (mistake == "two-buffers") thrust::reduce(on, x, y + n);  // error with two-buffers: out-of-bounds
  // clang-format on
}
