// Squares SIZE doubles with thrust::transform.
#include <thrust/device_vector.h>
#include <thrust/transform.h>

#include "harness.hpp"

struct Square {
  __host__ __device__ double operator()(double x) const { return x * x; }
};

int main(int, char** arguments) {
  const int n = size_from(arguments);
  thrust::device_vector<double> in(n, 3.0), out(n);
  time_on_device([&] { thrust::transform(in.begin(), in.end(), out.begin(), Square()); });
  return out[n - 1] != 9;
}
