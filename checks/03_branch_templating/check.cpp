// Judges exercise 03.
#include <cmath>
#include <set>

#include <fmt/ranges.h>

#include "checks/support/check.hpp"
#include "exercises/03_branch_templating/branch.hpp"

namespace {

using check::Trial;
using Floats = std::vector<float>;
using OneFlag = check::Function<decltype(apply_with_flag)>;
using FlagEach = check::Function<decltype(apply_divergent)>;

// std::vector<bool> packs its bits, so it cannot be handed over as an array.
struct Flag {
  bool use_sine;
};
using Flags = std::vector<Flag>;

// The contract's figure. Neither function has a slope above 1, so no error is ever magnified, and
// a repeat adds a rounding of about 1e-8: sinf and cosf end within 2e-7. One repeat too few moves a
// sine by some 1e-3.
constexpr double allowed_error = 1e-6;

struct Job {
  Floats in;
  int repeats = 0;
  std::string note;  // on the inputs
  std::string advice = "Apply the function exactly `repeats` times, each time to the last result.";

  std::string description(const std::string& flags) const {
    return fmt::format("n = {}{}, repeats = {}, {}", in.size(), note, repeats, flags);
  }
};

Job job(std::size_t n, int repeats) {
  return {check::random_values(n, -10.0F, 10.0F), repeats};
}

// `advice` is the step's own, for when a simple job goes wrong.
std::vector<Job> jobs(const std::string& advice) {
  std::vector<Job> all;
  for (const std::size_t n : check::sizes(5000)) all.push_back(job(n, 3));
  for (const int repeats : {0, 1, 2}) all.push_back(job(check::ragged(100), repeats));
  for (Job& simple : all) simple.advice += advice;

  for (const int repeats : {13, 100}) {
    all.push_back(job(check::ragged(100), repeats));
    all.back().advice =
        "It was right for a few repeats, so small errors may be adding up. __sinf is too rough, "
        "and a polynomial for sine must be best near 0, where the values end up.";
  }

  Job huge = job(check::ragged(100), 2);
  for (float& x : huge.in) x = std::ldexp(x, check::random_value(4, 100));
  huge.note = " (very large inputs)";
  huge.advice = "Only sinf and cosf are right for every float: use them for the first repeat.";
  all.push_back(huge);
  return all;
}

Flags random_flags(std::size_t n, int percent_sines = 50) {
  Flags flags(n);
  for (Flag& flag : flags) flag.use_sine = check::random_value(0, 99) < percent_sines;
  return flags;
}

void expect_results(const Trial& trial, const check::Buffer<float>& out, const Job& job,
                    const Flags& flags) {
  std::vector<double> expected(job.in.begin(), job.in.end());
  for (std::size_t i = 0; i < expected.size(); ++i) {
    double& x = expected[i];
    for (int k = 0; k < job.repeats; ++k) x = flags[i].use_sine ? std::sin(x) : std::cos(x);
  }
  check::expect_close(trial, out, expected, check::absolute(allowed_error), job.advice);
  if (job.repeats == 0) return;  // a copy will do
  check::expect_device_work(trial, {.loads = out.bytes(), .stores = out.bytes()});
}

Trial run(OneFlag function, const Job& job, bool use_sine, check::TrialOptions options = {}) {
  Trial trial(job.description(use_sine ? "sine" : "cosine"), options);
  const auto in = trial.input("in", job.in);
  const auto out = trial.output<float>("out", in.size());
  trial.call(function, in, out, in.size(), job.repeats, use_sine);
  expect_results(trial, out, job, Flags(in.size(), {use_sine}));
  return trial;
}

Trial run(FlagEach function, const Job& job, const Flags& flags, const std::string& pattern,
          check::TrialOptions options = {}) {
  Trial trial(job.description(pattern), options);
  const auto in = trial.input("in", job.in);
  const auto out = trial.output<float>("out", in.size());
  const auto use_sine = trial.input("use_sine", flags).as<bool>();
  trial.call(function, in, out, in.size(), job.repeats, use_sine);
  expect_results(trial, out, job, flags);
  return trial;
}

void expect_right(OneFlag function, const std::string& advice) {
  for (const Job& job : jobs(advice)) {
    for (const bool use_sine : {true, false}) run(function, job, use_sine);
  }
}

void expect_right(FlagEach function) {
  for (const Job& job : jobs(" Element i follows its own flag, use_sine[i].")) {
    run(function, job, random_flags(job.in.size()), "random flags");
  }
  const std::size_t n = check::ragged(1100);
  for (const int percent : {0, 5, 100}) {
    run(function, job(n, 2), random_flags(n, percent), fmt::format("{}% sines", percent));
  }
}

std::set<std::string> kernel_names(const Trial& trial) {
  std::set<std::string> names;
  for (const emu::KernelRecord& kernel : trial.trace()->kernels) names.insert(kernel.name);
  return names;
}

enum class Chosen { in_the_kernel, on_the_host };

void expect_choice(OneFlag function, Chosen chosen) {
  if (check::on_gpu()) return;
  const Job same = job(check::ragged(100), 3);
  const std::set<std::string> for_sine = kernel_names(run(function, same, true));
  const Trial trial = run(function, same, false);
  const bool shared = kernel_names(trial) == for_sine;
  if (chosen == Chosen::in_the_kernel && !shared) {
    check::fail_technique(
        trial, "sine and cosine ran different kernels",
        "That is step 2. Here, pass the flag to one kernel, to have something to compare.");
  }
  if (chosen == Chosen::on_the_host && shared) {
    check::fail_technique(
        trial, fmt::format("sine and cosine both ran {}", fmt::join(for_sine, " and ")),
        "Make the flag a template parameter of the kernel, and let an `if` on the host "
        "launch the <true> or the <false> one.");
  }
}

// The share of its threads that a warp puts to use while it works out sines and cosines.
double busy_share(const emu::Trace& trace, double evaluations) {
  constexpr double warp_size = 32;
  double warp_calls = 0;
  for (const emu::KernelRecord& kernel : trace.kernels) {
    for (const auto& [name, calls] : kernel.warp_math_calls) warp_calls += double(calls);
  }
  if (warp_size * warp_calls >= evaluations) return evaluations / (warp_size * warp_calls);
  // The code brings its own sine and cosine, so all of its instructions have to stand in.
  return check::busy_lanes(trace) / warp_size;
}

// Ungrouped warps use half their threads. Grouping within blocks of w warps leaves one mixed, and
// so uses w / (w + 1) of them: 0.8 for 128 threads.
void expect_warps_agree(const Flags& flags, const std::string& pattern) {
  constexpr int repeats = 16;
  constexpr double least_share = 0.7;
  const Trial trial =
      run(STUDENT(apply_grouped), job(flags.size(), repeats), flags, pattern, {.profile = true});
  const double share = busy_share(*trial.trace(), double(flags.size()) * repeats);
  if (share >= least_share) return;
  check::fail_technique(
      trial, fmt::format("warps put only {:.0f}% of their threads to use", 100 * share),
      fmt::format("A warp that holds both kinds works out both. Give the sines to some "
                  "warps and the cosines to others, in groups of 128 or more, to pass "
                  "{:.0f}%.",
                  100 * least_share));
}

void expect_cheap_repeats(bool use_sine) {
  constexpr int repeats = 40;
  constexpr std::size_t n = 1024;
  const Trial trial = run(STUDENT(apply_fast), job(n, repeats), use_sine);
  for (const auto& [name, calls] : check::totals(*trial.trace()).math_calls) {
    if (name.starts_with("__") || calls < n * repeats / 2) continue;
    check::fail_technique(
        trial, fmt::format("it took {} calls of {} for each element", calls / n, name),
        "After the first repeat every value lies in [-1, 1], where a short polynomial "
        "will do.");
  }
}

// Repeated cosine stops changing after some 45 repeats. Later ones must cost what early ones do.
void expect_every_repeat() {
  const auto profile = [](int repeats) {
    return run(STUDENT(apply_fast), job(128, repeats), false, {.profile = true});
  };
  const auto steps = [](const Trial& trial) {
    return static_cast<double>(check::totals(*trial.trace()).lane_steps);
  };
  const double early = steps(profile(33)) - steps(profile(1));
  const double before_late = steps(profile(65));
  const Trial trial = profile(97);
  if (steps(trial) - before_late >= early / 2) return;
  check::fail_technique(
      trial, "the later repeats were skipped",
      "Leaving early is a fine trick, but this step compares the cost of a repeat. Do "
      "them all.");
}

}  // namespace

STEP(1) {
  expect_right(STUDENT(apply_with_flag), " A true flag means sine.");
  expect_choice(STUDENT(apply_with_flag), Chosen::in_the_kernel);
}

STEP(2) {
  expect_right(STUDENT(apply_templated), " Does each side of the `if` launch the right kernel?");
  expect_choice(STUDENT(apply_templated), Chosen::on_the_host);
}

STEP(3) {
  expect_right(STUDENT(apply_divergent));
}

STEP(4) {
  expect_right(STUDENT(apply_grouped));
  if (check::on_gpu()) return;
  Flags flags = random_flags(2048);
  expect_warps_agree(flags, "random flags");
  // A thread that takes many random flags does about as many of each kind as its neighbours, and
  // the counts cannot see that it does them at other moments. Here its flags are all the same.
  for (std::size_t i = 0; i < flags.size(); ++i) flags[i].use_sine = i % 2 == 0;
  expect_warps_agree(flags, "flags that alternate");
}

STEP(5) {
  expect_right(STUDENT(apply_fast), " The polynomials hold only from -1 to 1.");
  if (check::on_gpu()) return;
  for (const bool use_sine : {true, false}) expect_cheap_repeats(use_sine);
  expect_every_repeat();
}
