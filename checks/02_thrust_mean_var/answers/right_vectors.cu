// Typed pointers and vectors in place of a policy, and sums shifted by the median of three values.
#include <thrust/copy.h>
#include <thrust/device_vector.h>
#include <thrust/functional.h>
#include <thrust/reduce.h>
#include <thrust/sequence.h>
#include <thrust/transform.h>
#include <thrust/transform_reduce.h>

#include <algorithm>
#include <cmath>

#include "mean_var.hpp"

namespace {

struct Deviation {
  double from;
  __host__ __device__ double operator()(const double& x) const { return pow(x - from, 2.0); }
};

struct High {
  double mean, variance;
  __host__ __device__ bool operator()(const double& x) const {
    return x > mean && (x - mean) * (x - mean) > variance;
  }
};

struct Sums {
  double first, second, count;
};

struct Powers {
  double shift;
  __host__ __device__ Sums operator()(const double& x) const {
    return {x - shift, (x - shift) * (x - shift), 1};
  }
};

struct AddSums {
  __host__ __device__ Sums operator()(const Sums& a, const Sums& b) const {
    if (a.count == 0 || b.count == 0) return a.count == 0 ? b : a;
    return {a.first + b.first, a.second + b.second, a.count + b.count};
  }
};

}  // namespace

void square(const double* in, double* out, size_t n) {
  const thrust::device_ptr<const double> first(in);
  thrust::transform(first, first + n, thrust::device_pointer_cast(out), Deviation{0});
}

Statistics two_pass_statistics(const double* x, size_t n) {
  if (n == 0) return {};
  const thrust::device_ptr<const double> first(x);
  const double mean = thrust::reduce(first, first + n) / n;
  thrust::device_vector<double> squares(n);
  thrust::transform(first, first + n, squares.begin(), Deviation{mean});
  return {mean, thrust::reduce(squares.begin(), squares.end()) / n};
}

size_t find_high_values(const double* x, size_t n, Statistics statistics, size_t* indices) {
  thrust::device_vector<size_t> all(n);
  thrust::sequence(all.begin(), all.end());
  const thrust::device_ptr<size_t> out(indices);
  const High high{statistics.mean, statistics.variance};
  return thrust::copy_if(all.begin(), all.end(), thrust::device_pointer_cast(x), out, high) - out;
}

Statistics one_pass_statistics(const double* x, size_t n) {
  if (n == 0) return {};
  const thrust::device_ptr<const double> first(x);
  double three[] = {first[0], first[n / 2], first[n - 1]};
  std::sort(three, three + 3);
  const Sums sums = thrust::transform_reduce(first, first + n, Powers{three[1]}, Sums{}, AddSums{});
  const double offset = sums.first / sums.count;
  return {three[1] + offset, sums.second / sums.count - offset * offset};
}
