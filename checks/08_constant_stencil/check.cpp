#include "checks/support/check.hpp"

#include "checks/08_constant_stencil/reference.hpp"

namespace {

using check::Trial;
using Stencil = check::Function<decltype(stencil_constant)>;

std::string advice_for(const std::vector<float>& actual, const std::vector<double>& expected,
                       const std::vector<double>& tolerances) {
  for (std::size_t i = radius; i + radius < actual.size(); ++i) {
    if (std::abs(actual[i] - expected[i]) <= tolerances[i]) continue;
    return "weight[k] goes with in[i + k - 8], for all 17 values of k. Are the weights copied on "
           "every call, and does each window start in the right slot?";
  }
  return "Only the ends are wrong. An index below 0 stands for in[0], and one past the end for "
         "in[n - 1]. Is the index signed?";
}

// `call` gives the weights to the student's function in the form that its step takes.
template <typename Call>
Trial run(std::size_t n, Call call, check::TrialOptions options = {}) {
  Trial trial(fmt::format("n = {}", n), options);
  Weights weights{};
  for (float& weight : weights.weight) weight = check::random_value(0.1F, 1.0F);
  const std::vector<float> values = check::random_values(n, -4.0F, 4.0F);
  const auto in = trial.input("in", values);
  const auto out = trial.output<float>("out", n);
  call(trial, in, out, weights);

  std::vector<double> expected;
  std::vector<double> tolerances;
  for (long long i = 0; i < std::ssize(values); ++i) {
    const reference::Sum sum = reference::output_at(i, std::ssize(values), weights,
                                                    [&](long long at) { return values[at]; });
    expected.push_back(sum.value);
    tolerances.push_back(sum.tolerance);
  }
  check::expect_close(
      trial, out, expected, [&](std::size_t i) { return tolerances[i]; },
      advice_for(out.after(), expected, tolerances));
  check::expect_device_work(trial, {.loads = in.bytes(), .stores = out.bytes()});
  return trial;
}

// Besides the usual sizes: shorter than the halo, and ending within a halo of a block's edge.
// Returns a profiled trial, to judge the technique by.
template <typename Call>
Trial run_all(Call call) {
  for (const std::size_t n : check::sizes(2500)) run(n, call);
  for (const std::size_t n : {7, 19, 20, 22, 1020, 1029}) run(n, call);
  return run(check::ragged(5000), call, {.profile = true});
}

Trial run_all_by_value(Stencil stencil) {
  return run_all([&](Trial& trial, const auto& in, const auto& out, const Weights& weights) {
    trial.call(stencil, in, out, in.size(), weights);
  });
}

}  // namespace

STEP(1) {
  run_all([](Trial& trial, const auto& in, const auto& out, const Weights& weights) {
    const std::vector<float> list(std::begin(weights.weight), std::end(weights.weight));
    trial.call(STUDENT(stencil_plain), in, out, in.size(), trial.input("weights", list));
  });
}

STEP(2) {
  const Trial trial = run_all_by_value(STUDENT(stencil_constant));
  if (trial.trace() == nullptr || check::totals(*trial.trace()).constant_loads > 0) return;
  check::fail_technique(
      trial, "no kernel read a __constant__ variable",
      "Copy the weights to one with cudaMemcpyToSymbol, and read them from there.");
}

// Even a block of one warp loads only 48 inputs for its 32 outputs.
STEP(3) {
  const Trial trial = run_all_by_value(STUDENT(stencil_tiled));
  check::expect_shared_memory(trial, "Load the block's inputs into a __shared__ tile first.");
  if (trial.trace() == nullptr) return;
  const emu::KernelRecord sum = check::totals(*trial.trace());
  const double loads =
      static_cast<double>(check::total(sum.loaded)) / static_cast<double>(check::total(sum.stored));
  if (loads <= 2.5) return;
  check::fail_technique(trial, fmt::format("it made {:.1f} global loads for each output", loads),
                        "Take every input, the halo too, from the tile, and the weights from "
                        "constant memory.");
}

// A thread with two packs side by side uses half of each request, and fails.
STEP(4) {
  const Trial trial = run_all_by_value(STUDENT(stencil_fast));
  check::expect_width(trial, check::Access::loaded, 16,
                      "Copy a whole float4 into a variable, and take its parts from there.");
  check::expect_width(trial, check::Access::stored, 16,
                      "Put four outputs into a float4, and store it with one assignment.");
  check::expect_coalesced(trial, 0.7);
}
