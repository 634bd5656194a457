// The stencil in double precision, for the checker and the benchmark.
#pragma once

#include <cmath>

#include "checks/support/bench/random.hpp"
#include "exercises/08_constant_stencil/stencil.hpp"

namespace reference {

struct Sum {
  double value = 0;
  double tolerance = 0;
};

// In any order, with or without fused multiply-add, no term goes through more than 17 roundings,
// each of 2^-24 of its size. One more covers the products of those errors.
template <typename Input>
BENCH_ANYWHERE Sum output_at(long long i, long long n, const Weights& weights, Input input) {
  Sum sum;
  for (int k = 0; k < taps; ++k) {
    const long long at = i + k - radius;
    const double term = double{weights.weight[k]} * input(at < 0 ? 0 : (at < n ? at : n - 1));
    sum.value += term;
    sum.tolerance += (taps + 1) * 0x1p-24 * std::fabs(term);
  }
  return sum;
}

}  // namespace reference
