// Thrust's containers, algorithms and iterators on six temperatures. See notes/thrust.md.
#include <cstdio>
#include <vector>

#include <thrust/copy.h>
#include <thrust/count.h>
#include <thrust/device_vector.h>
#include <thrust/execution_policy.h>
#include <thrust/host_vector.h>
#include <thrust/iterator/counting_iterator.h>
#include <thrust/reduce.h>
#include <thrust/transform.h>
#include <thrust/transform_reduce.h>

struct Add {
  int amount;
  __host__ __device__ int operator()(int value) const { return value + amount; }
};

struct IsFrost {
  __host__ __device__ bool operator()(int degrees) const { return degrees < 0; }
};

struct Range {
  int low, high;
};

struct RangeOfOne {
  __host__ __device__ Range operator()(int value) const { return {value, value}; }
};

struct Merge {
  __host__ __device__ Range operator()(Range a, Range b) const {
    return {a.low < b.low ? a.low : b.low, a.high > b.high ? a.high : b.high};
  }
};

void print(const char* label, const thrust::host_vector<int>& values) {
  printf("%s:", label);
  for (const int value : values) printf(" %d", value);
  printf("\n");
}

int main() {
  const thrust::device_vector<int> celsius = std::vector<int>{3, -2, 7, 0, -5, 9};
  thrust::device_vector<int> kelvin(celsius.size());
  thrust::transform(celsius.begin(), celsius.end(), kelvin.begin(), Add{273});
  print("kelvin", kelvin);

  printf("sum: %d\n", thrust::reduce(celsius.begin(), celsius.end(), 0));

  const Range empty{1000, -1000};
  const Range range =
      thrust::transform_reduce(celsius.begin(), celsius.end(), RangeOfOne{}, empty, Merge{});
  printf("range: %d to %d\n", range.low, range.high);

  const thrust::device_vector<int> years = std::vector<int>{1990, 1995, 2000, 2005, 2010, 2015};
  thrust::device_vector<int> frosty(years.size());
  const auto end =
      thrust::copy_if(years.begin(), years.end(), celsius.begin(), frosty.begin(), IsFrost{});
  frosty.resize(end - frosty.begin());
  print("frosty years", frosty);

  const int* raw = thrust::raw_pointer_cast(celsius.data());
  const int frosts = thrust::count_if(thrust::device, raw, raw + celsius.size(), IsFrost{});
  printf("frosts: %d\n", frosts);

  const thrust::counting_iterator<int> one(1);
  printf("sum of 1 to 100: %d\n", thrust::reduce(thrust::device, one, one + 100, 0));
}
