// Mistakes with Thrust. Its files are slow to compile, so the argument chooses among several.
#include <string_view>

#include <thrust/copy.h>
#include <thrust/device_vector.h>
#include <thrust/execution_policy.h>
#include <thrust/for_each.h>
#include <thrust/reduce.h>
#include <thrust/transform.h>

struct AddSquare {
  __host__ __device__ float operator()(float sum, float x) const { return sum + x * x; }
};
struct IsLarge {
  __host__ __device__ bool operator()(float x) const { return x > 10; }
};
struct AddTo {
  __device__ void operator()(float x) const {
    *total += x;  // error with lost-update: data-race
  }
  float* total;
};

int main(int, char** arguments) {
  std::string_view mistake = arguments[1];
  float host[100];
  for (int i = 0; i < 100; ++i) host[i] = i + 0.5f;
  thrust::device_vector<float> values(host, host + 100), few(10);
  auto begin = values.begin(), end = values.end();
  float* raw = thrust::raw_pointer_cast(values.data());

  if (mistake == "non-associative")
    thrust::reduce(begin, end, 0.0f, AddSquare());  // error with non-associative: non-associative
  if (mistake == "integer-start")
    return thrust::reduce(begin, end, 0) < 0;  // error with integer-start: arithmetic
  if (mistake == "onto-input")
    thrust::copy_if(begin, end, begin, IsLarge());  // error with onto-input: overlap
  if (mistake == "small-output")
    thrust::copy_if(begin, end, few.begin(), IsLarge());  // error with small-output: out-of-bounds
  if (mistake == "no-policy")
    return thrust::reduce(raw, raw + 100) < 0;  // error with no-policy: device-pointer
  if (mistake == "host-memory")
    thrust::reduce(thrust::device, host, host + 100);  // error with host-memory: host-pointer
  if (mistake == "lost-update")
    thrust::for_each(begin, end, AddTo{thrust::raw_pointer_cast(few.data())});
}

// Sanitizer:
//   lost-update: nothing
//   non-associative: nothing
//   integer-start: nothing
//   onto-input: nothing
//   small-output: memcheck
//   no-policy: nothing
//   host-memory: memcheck
