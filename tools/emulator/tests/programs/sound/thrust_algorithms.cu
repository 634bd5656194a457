// Thrust's containers and common algorithms.
#include <cstdio>

#include <thrust/binary_search.h>
#include <thrust/copy.h>
#include <thrust/count.h>
#include <thrust/device_vector.h>
#include <thrust/extrema.h>
#include <thrust/host_vector.h>
#include <thrust/reduce.h>
#include <thrust/scan.h>
#include <thrust/sequence.h>
#include <thrust/sort.h>
#include <thrust/transform.h>
#include <thrust/unique.h>

using Vector = thrust::device_vector<int>;

struct Scramble {
  __host__ __device__ int operator()(int x) const { return x * x % 7; }
};
struct IsOdd {
  __host__ __device__ bool operator()(int x) const { return x % 2; }
};

void show(const char* name, const thrust::host_vector<int>& values) {
  printf("%s:", name);
  for (int value : values) printf(" %d", value);
  printf("\n");
}

int main() {
  Vector keys(10), values(10), out(10), sums(10);
  thrust::sequence(values.begin(), values.end());
  thrust::transform(values.begin(), values.end(), keys.begin(), Scramble());
  keys[0] = 5;
  show("transform", keys);
  printf("sum %d, odd %d, largest %d\n", thrust::reduce(keys.begin(), keys.end()),
         (int)thrust::count_if(keys.begin(), keys.end(), IsOdd()),
         (int)*thrust::max_element(keys.begin(), keys.end()));
  thrust::stable_sort_by_key(keys.begin(), keys.end(), values.begin());
  show("sorted values", values);
  printf("first 2 at %d\n", int(thrust::lower_bound(keys.begin(), keys.end(), 2) - keys.begin()));
  auto ends =
      thrust::reduce_by_key(keys.begin(), keys.end(), values.begin(), out.begin(), sums.begin());
  sums.erase(ends.second, sums.end());
  show("sums by key", sums);
  out.resize(thrust::copy_if(values.begin(), values.end(), out.begin(), IsOdd()) - out.begin());
  out.push_back(100);
  thrust::exclusive_scan(out.begin(), out.end(), out.begin());
  show("scan in place", out);
  keys.erase(thrust::unique(keys.begin(), keys.end()), keys.end());
  show("unique", keys);
}

// Output:
//   transform: 5 1 4 2 2 4 1 0 1 4
//   sum 24, odd 4, largest 5
//   sorted values: 7 1 6 8 3 4 2 5 9 0
//   first 2 at 4
//   sums by key: 7 15 7 16 0
//   scan in place: 0 7 8 11 16 25
//   unique: 0 1 2 4 5

// Sanitizer:
//   initcheck
