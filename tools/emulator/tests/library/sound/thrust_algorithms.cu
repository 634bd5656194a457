// Thrust's algorithms on the device, against the standard library's on the host.
#include <algorithm>
#include <cstdio>
#include <list>
#include <numeric>
#include <random>
#include <vector>

#include <thrust/binary_search.h>
#include <thrust/count.h>
#include <thrust/device_vector.h>
#include <thrust/execution_policy.h>
#include <thrust/extrema.h>
#include <thrust/gather.h>
#include <thrust/host_vector.h>
#include <thrust/inner_product.h>
#include <thrust/iterator/constant_iterator.h>
#include <thrust/iterator/counting_iterator.h>
#include <thrust/iterator/discard_iterator.h>
#include <thrust/iterator/zip_iterator.h>
#include <thrust/merge.h>
#include <thrust/partition.h>
#include <thrust/remove.h>
#include <thrust/scan.h>
#include <thrust/sequence.h>
#include <thrust/sort.h>
#include <thrust/transform_scan.h>
#include <thrust/unique.h>

using Host = std::vector<int>;
using Device = thrust::device_vector<int>;

int checks = 0;
#define EXPECT(...) (++checks, (__VA_ARGS__) ? 0 : printf("line %d, size %d\n", __LINE__, n))

Host fetch(const Device& values) {
  Host copy(values.size());
  thrust::copy(values.begin(), values.end(), copy.begin());
  return copy;
}

struct IsOdd {
  __host__ __device__ bool operator()(int x) const { return x % 2 != 0; }
};
struct Last {
  __host__ __device__ int operator()(int /*a*/, int b) const { return b; }
};

void sums(const Host& h, int n) {
  const Device d = h;
  Device out(n);
  Host want(n);
  EXPECT(thrust::reduce(d.begin(), d.end(), 7) == std::accumulate(h.begin(), h.end(), 7));
  EXPECT(thrust::inner_product(d.begin(), d.end(), d.begin(), 0) ==
         std::inner_product(h.begin(), h.end(), h.begin(), 0));
  EXPECT(thrust::count_if(d.begin(), d.end(), IsOdd()) ==
         std::count_if(h.begin(), h.end(), IsOdd()));
  EXPECT(thrust::min_element(d.begin(), d.end()) - d.begin() ==
         std::min_element(h.begin(), h.end()) - h.begin());

  std::partial_sum(h.begin(), h.end(), want.begin());
  EXPECT(thrust::inclusive_scan(d.begin(), d.end(), out.begin()) == out.end() &&
         fetch(out) == want);
  std::exclusive_scan(h.begin(), h.end(), want.begin(), 5);
  out = d;
  thrust::exclusive_scan(out.begin(), out.end(), out.begin(), 5);
  EXPECT(fetch(out) == want);
  // A scan's operator need not commute.
  thrust::transform_inclusive_scan(d.begin(), d.end(), out.begin(), IsOdd(), Last());
  std::transform(h.begin(), h.end(), want.begin(), IsOdd());
  EXPECT(fetch(out) == want);
}

void selections(const Host& h, int n) {
  Device d = h, out(n);
  Host want;
  std::copy_if(h.begin(), h.end(), std::back_inserter(want), IsOdd());
  out.erase(thrust::copy_if(d.begin(), d.end(), out.begin(), IsOdd()), out.end());
  EXPECT(fetch(out) == want);

  want = h;
  EXPECT(thrust::stable_partition(d.begin(), d.end(), IsOdd()) - d.begin() ==
         std::stable_partition(want.begin(), want.end(), IsOdd()) - want.begin());
  d.erase(thrust::unique(d.begin(), d.end()), d.end());
  want.erase(std::unique(want.begin(), want.end()), want.end());
  EXPECT(fetch(d) == want);
}

void orders(const Host& h, int n) {
  Device keys = h, places(n), out(n);
  const Device d = h;
  Host want(n);
  std::iota(want.begin(), want.end(), 0);
  std::stable_sort(want.begin(), want.end(), [&](int a, int b) { return h[a] < h[b]; });
  thrust::sequence(places.begin(), places.end());
  thrust::stable_sort_by_key(keys.begin(), keys.end(), places.begin());
  EXPECT(fetch(places) == want);
  thrust::gather(places.begin(), places.end(), d.begin(), out.begin());
  EXPECT(out == keys);

  // The same order, from sorting (key, place) tuples.
  keys = d;
  thrust::sequence(places.begin(), places.end());
  const auto pairs = thrust::make_zip_iterator(thrust::make_tuple(keys.begin(), places.begin()));
  thrust::sort(pairs, pairs + n);
  EXPECT(fetch(places) == want);

  want = fetch(keys);
  EXPECT(thrust::lower_bound(keys.begin(), keys.end(), 9) - keys.begin() ==
         std::lower_bound(want.begin(), want.end(), 9) - want.begin());
  const auto ends =
      thrust::reduce_by_key(keys.begin(), keys.end(), thrust::make_constant_iterator(1),
                            thrust::make_discard_iterator(), out.begin());
  EXPECT(ends.second - out.begin() == std::unique(want.begin(), want.end()) - want.begin());
  EXPECT(thrust::reduce(out.begin(), ends.second) == n);

  // Inputs and output may be parts of one allocation.
  keys.resize(2 * n);
  thrust::merge(keys.begin(), keys.begin() + n / 2, keys.begin() + n / 2, keys.begin() + n,
                keys.begin() + n);
  want = fetch(keys);
  EXPECT(std::equal(want.begin(), want.begin() + n, want.begin() + n));
}

void containers(const Host& h, int n) {
  const std::list<short> narrow(h.begin(), h.end());
  Device d(narrow.begin(), narrow.end());
  const thrust::host_vector<double> wide = d;
  EXPECT(std::equal(h.begin(), h.end(), wide.begin()));

  d.push_back(3);
  d.insert(d.begin(), 4);
  d[0] += d.back();
  thrust::for_each(
      thrust::make_zip_iterator(thrust::make_tuple(d.begin(), thrust::counting_iterator<int>(1))),
      thrust::make_zip_iterator(thrust::make_tuple(d.end(), thrust::counting_iterator<int>(n + 3))),
      [] __device__(thrust::tuple<int&, int> pair) {
        thrust::get<0>(pair) *= thrust::get<1>(pair);
      });
  EXPECT(d.front() == 7 && d.back() == 3 * (n + 2));
}

int main() {
  std::mt19937 random(1);
  for (int n : {0, 1, 2, 17, 4500}) {
    Host values(n);
    for (int& value : values) value = random() % 50;
    for (auto test : {sums, selections, orders, containers}) test(values, n);
  }
  printf("%d checks\n", checks);
}

// Output:
//   95 checks
