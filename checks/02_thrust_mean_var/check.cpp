// Judges exercise 02.
#include <algorithm>
#include <cmath>
#include <numeric>

#include "checks/support/check.hpp"
#include "exercises/02_thrust_mean_var/mean_var.hpp"

namespace {

using check::Kind;
using check::Trial;
using Values = std::vector<double>;
using StatisticsFunction = check::Function<Statistics(const double*, std::size_t)>;

constexpr std::size_t many = 8000;
constexpr double roundoff = 0x1p-53;

Statistics true_statistics(const Values& x) {
  if (x.empty()) return {0, 0};
  const auto n = static_cast<long double>(x.size());
  const long double mean = std::accumulate(x.begin(), x.end(), 0.0L) / n;
  long double squares = 0;
  for (const double value : x) squares += (value - mean) * (value - mean);
  return {static_cast<double>(mean), static_cast<double>(squares / n)};
}

// However n values are added, their errors sum to at most n roundings.
double worst_roundings(std::size_t n) {
  return 2.0 * static_cast<double>(n + 4);
}

// On random data they mostly cancel, and have a standard deviation under 0.6 sqrt(n) roundings.
double likely_roundings(std::size_t n) {
  return 8 * std::sqrt(static_cast<double>(n));
}

// Each rounding moves a mean by at most roundoff * size, where size is the root mean square. That
// moves a stable variance by as much times the standard deviation, and by its own square. The sum
// of squares less the squared sum is off by roundoff * size², which is far more when size is large.
Statistics tolerance(Statistics truth, double roundings) {
  const double size = std::sqrt(truth.mean * truth.mean + truth.variance);
  const double drift = roundings * roundoff * size;
  return {drift, drift * std::sqrt(truth.variance) + drift * drift};
}

struct Sample {
  std::string description;
  Values x;
  std::string advice;  // for a wrong variance
  double roundings = worst_roundings(x.size());
};

std::string mean_advice(Statistics result, std::size_t n) {
  if (n == 0) return "With no values, return 0 for both: do not divide by n.";
  const double sum = result.mean * static_cast<double>(n);
  if (std::abs(sum - std::round(sum)) < 1e-9) {
    return "Your sum is a whole number. A reduction adds in the type of its first value: start it "
           "from 0.0, not from 0.";
  }
  return "Every value must count once and with the same weight, and all sums must be doubles.";
}

std::string variance_advice(Statistics result, Statistics truth, const Sample& sample) {
  const auto n = static_cast<double>(sample.x.size());
  const auto is = [&](double guess) { return std::abs(result.variance - guess) < 1e-9 * guess; };
  if (is(truth.variance * n / (n - 1))) return "That is the sample variance. Divide by n.";
  if (is(truth.variance * n)) return "That is the sum of the squared distances. Divide it by n.";
  if (is(std::sqrt(truth.variance))) return "That is the standard deviation. Take no square root.";
  return sample.advice;
}

void expect_statistics(Trial& trial, StatisticsFunction function, const Sample& sample) {
  const std::size_t n = sample.x.size();
  const Statistics result = trial.call(function, trial.input("x", sample.x), n);
  const Statistics truth = true_statistics(sample.x);
  const Statistics allowed = tolerance(truth, sample.roundings);
  check::expect_value(trial, "the mean", result.mean, truth.mean, allowed.mean,
                      mean_advice(result, n));
  check::expect_value(trial, "the variance", result.variance, truth.variance, allowed.variance,
                      variance_advice(result, truth, sample));
  if (result.variance < 0) {
    trial.fail(Kind::wrong_output, fmt::format("the variance is negative: {}", result.variance),
               "Step 3 would take its square root. " + sample.advice);
  }
}

Sample ordinary_sample(std::size_t n) {
  return {fmt::format("n = {}", n), check::random_values(n, -3.0, 9.0),
          "It is the mean of (x[i] - mean)². Is every sum a double that starts from 0.0?"};
}

std::vector<Sample> samples() {
  std::vector<Sample> all;
  for (const std::size_t n : check::sizes(many)) all.push_back(ordinary_sample(n));

  const std::size_t n = check::ragged(2000);
  Values rising(n);
  std::iota(rising.begin(), rising.end(), 0.0);
  all.push_back({fmt::format("the numbers 0 to {}", n - 1), rising,
                 "Parts of this array have different means. Count the distance between them too."});

  const std::string cancellation =
      "Two large sums that nearly agree leave only rounding errors when you subtract them. Measure "
      "distances from a mean before you square them (notes/floating-point.md).";
  all.push_back({fmt::format("{} values near 1e9", n), check::random_values(n, 1e9 - 2, 1e9 + 2),
                 cancellation});
  all.push_back(
      {fmt::format("{} equal values", n), Values(n, check::random_value(1e3, 1e4)), cancellation});

  // Measuring from x[0] is off by about n roundings here. One time in ten that happens to land
  // within the tolerance, so there are several tries.
  for (int attempt = 0; attempt < 5; ++attempt) {
    Values x = check::random_values(check::ragged(many), -2.0, 2.0);
    x[0] = check::random_value(1e6, 2e6);
    all.push_back({fmt::format("{} values, of which the first is an outlier", x.size()), x,
                   "Some digits were lost. Are the distances measured from x[0]? Here it is far "
                   "from the mean, so the sums are huge and cancel.",
                   likely_roundings(x.size())});
  }
  return all;
}

void expect_thrust(const Trial& trial) {
  if (trial.trace() == nullptr) return;
  if (std::ranges::any_of(trial.trace()->algorithms, &emu::AlgorithmRecord::on_device)) return;
  check::fail_technique(trial, "no Thrust algorithm ran on the device",
                        "This step is about Thrust: call an algorithm with thrust::device.");
}

void expect_all_statistics(StatisticsFunction function) {
  for (const Sample& sample : samples()) {
    Trial trial(sample.description);
    expect_statistics(trial, function, sample);
  }
}

// A trial to judge the technique by.
Trial run_on_device(StatisticsFunction function, std::size_t n, check::TrialOptions options = {}) {
  const Sample sample = ordinary_sample(n);
  Trial trial(sample.description, options);
  expect_statistics(trial, function, sample);
  // The host may finish off the partial results of the blocks.
  const std::size_t bytes = n * sizeof(double);
  check::expect_device_work(trial, {.loads = bytes, .transfers = bytes / 2});
  return trial;
}

const char* const one_pass_advice =
    "Carry the count, the mean and the squared distances through one reduction.";

// Naming x[i] twice in a formula is one read. Coming back to it in a second loop is another.
Trial expect_read_once(std::size_t n) {
  Trial trial =
      run_on_device(STUDENT(one_pass_statistics), n, {.profile = true, .step_limit = 400'000'000});
  const emu::BufferRecord x = check::buffer_use(*trial.trace(), "x");
  const double reads =
      double(x.kernel_bytes_read - x.kernel_bytes_repeated) / double(n * sizeof(double));
  if (reads <= 1.5) return trial;
  check::fail_technique(trial, fmt::format("x was read {:.1f} times", reads), one_pass_advice);
}

double doubles_written(const emu::Trace& trace) {
  const std::uint64_t bytes = check::total(check::totals(trace).stored) +
                              check::bytes_copied(trace, emu::Direction::on_device);
  return double(bytes) / sizeof(double);
}

void expect_high_values(const std::string& description, const Values& values, Statistics statistics,
                        const std::string& advice) {
  std::vector<std::size_t> expected;
  for (std::size_t i = 0; i < values.size(); ++i) {
    if (values[i] > statistics.mean + std::sqrt(statistics.variance)) expected.push_back(i);
  }
  Trial trial(description);
  const auto x = trial.input("x", values);
  const auto indices = trial.output<std::size_t>("indices", values.size());
  const std::size_t count = trial.call(STUDENT(find_high_values), x, x.size(), statistics, indices);
  check::expect_value(trial, "the count", static_cast<double>(count),
                      static_cast<double>(expected.size()), 0, advice);
  check::expect_equal(trial, indices, expected,
                      "Copy the indices, from 0 and in order. The values are only for the test.");
  check::expect_device_work(trial, {.loads = x.bytes()});
  if (!values.empty()) expect_thrust(trial);
}

}  // namespace

STEP(1) {
  for (const std::size_t n : check::sizes(many)) {
    Trial trial(fmt::format("n = {}", n));
    const auto in = trial.input("in", check::random_values(n, -4.0, 4.0));
    const auto out = trial.output<double>("out", n);
    trial.call(STUDENT(square), in, out, n);
    Values squares = in.before();
    for (double& value : squares) value *= value;
    // One multiplication rounds the same way everywhere, but pow may be two roundings off.
    check::expect_close(
        trial, out, squares, [&](std::size_t i) { return 4 * roundoff * squares[i]; },
        "The functor takes a double and returns its square as a double.");
    check::expect_device_work(trial, {.loads = in.bytes(), .stores = out.bytes()});
    if (n > 0) expect_thrust(trial);
  }
}

STEP(2) {
  expect_all_statistics(STUDENT(two_pass_statistics));
  expect_thrust(run_on_device(STUDENT(two_pass_statistics), 2 * many));
}

STEP(3) {
  for (const std::size_t n : check::sizes(many)) {
    const Values x = check::random_values(n, -3.0, 9.0);
    // Of one or two values the highest lies on the limit, where rounding would decide.
    expect_high_values(fmt::format("n = {}", n), x, n > 2 ? true_statistics(x) : Statistics{1, 4},
                       "A value is high if it is above mean + sqrt(variance). Values far below the "
                       "mean do not count.");
  }
  expect_high_values("x = {7, 8, 5, 7, 9, 1}, with mean 5 and variance 4", {7, 8, 5, 7, 9, 1},
                     {5, 4}, "7 is exactly one standard deviation above the mean, and no more.");
  expect_high_values("100 equal values", Values(100, 2.5), {2.5, 0}, "None is above the mean.");
  expect_high_values("100 values that are all high", Values(100, 2.5), {0, 1},
                     "Use the statistics that you are given.");
}

STEP(4) {
  expect_all_statistics(STUDENT(one_pass_statistics));
  if (check::on_gpu()) return;
  constexpr std::size_t small_n = 2 * many;
  const Trial small = expect_read_once(small_n);
  // A second loop shows only where a thread has more values than would wait in its registers.
  constexpr std::size_t values_each = 6;
  const std::size_t large_n = std::clamp<std::size_t>(
      values_each * check::threads_launched(*small.trace()), 2 * small_n, 100'000);
  const Trial large = expect_read_once(large_n);
  // A copy grows by a double for each value. Partial results grow by less, however many they are.
  const double growth = doubles_written(*large.trace()) - doubles_written(*small.trace());
  if (growth < 0.9 * double(large_n - small_n)) return;
  check::fail_technique(large, "it wrote an array as long as x, to pass over that as well",
                        one_pass_advice);
}
