// Times exercise 08.
#include <thrust/execution_policy.h>
#include <thrust/tabulate.h>

#include "checks/08_constant_stencil/reference.hpp"
#include "checks/support/bench/bench.cuh"

extern "C" void stencil_baseline(const float* in, float* out, std::size_t n, const float* weights);

namespace {

using bench::Random;
using bench::Table;
using Input = bench::Uniform<float>;

struct IsSum {
  Input input;
  Weights weights;
  long long n;
  __device__ bool operator()(std::size_t i, float value) const {
    const reference::Sum sum = reference::output_at(i, n, weights, input);
    return fabs(value - sum.value) <= sum.tolerance;
  }
};

// What a user of Thrust would write. The weights travel with the kernel's arguments.
struct WeightedSum {
  const float* in;
  int n;
  Weights weights;
  __device__ float operator()(int i) const {
    float sum = 0;
    for (int k = 0; k < taps; ++k)
      sum += weights.weight[k] * in[min(max(i + k - radius, 0), n - 1)];
    return sum;
  }
};

void filtering(Table& table) {
  const std::size_t n = table.count(1 << 28, "floats", {2 * sizeof(float)});
  DeviceBuffer<float> input(n), output(n), device_weights(taps);
  Weights weights{};
  table.work = bench::bytes(2.0 * input.bytes());
  table.prepare = [&](Random random) {
    const Input weight_at{random.other()};
    for (int k = 0; k < taps; ++k) weights.weight[k] = weight_at(k);
    bench::fill(device_weights, weight_at);
    bench::fill(input, Input{random});
    bench::poison(output);
  };
  table.verify = [&](Random random) {
    bench::expect_each(output, IsSum{{random}, weights, static_cast<long long>(n)});
  };
  const float* in = input.data();
  float* out = output.data();

  table.baseline("weights in global memory, int indices",
                 [&] { BASELINE(stencil_baseline)(in, out, n, device_weights.data()); });
  table.step("stencil_plain", [&] { STEP(stencil_plain)(in, out, n, device_weights.data()); });
  table.step("stencil_constant", [&] { STEP(stencil_constant)(in, out, n, weights); });
  table.step("stencil_tiled", [&] { STEP(stencil_tiled)(in, out, n, weights); });
  const auto fast = table.step("stencil_fast", [&] { STEP(stencil_fast)(in, out, n, weights); });
  table.peer("thrust::tabulate", [&] {
    thrust::tabulate(thrust::device, out, out + n, WeightedSum{in, static_cast<int>(n), weights});
  });
  table.target("stencil against a copy", fast, {bench::copy_limit(table, input, output)}, 0.9);
}

}  // namespace

BENCHMARK(suite) {
  suite.ladder("A stencil of 17 weights", filtering);
}
