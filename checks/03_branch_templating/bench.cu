// Times exercise 03, and shows when a branch diverges.
#include <thrust/execution_policy.h>
#include <thrust/transform.h>

#include "checks/support/bench/bench.cuh"
#include "exercises/03_branch_templating/branch.hpp"

using Apply = void(const float* in, float* out, std::size_t n, int repeats, bool use_sine);
extern "C" {
Apply flag_baseline, templated_baseline, intrinsic_baseline;
}

namespace {

using bench::Random;
using bench::Table;

constexpr int repeats = 100;
constexpr float allowed_error = 1e-6f;

bench::Work evaluations(double elements) {
  return {elements * repeats / 1e9, "Geval/s"};
}

struct Input {
  Random random;
  __device__ float operator()(std::size_t i) const { return random.uniform(i, -10, 10); }
};

struct SameFlag {
  bool use_sine;
  __device__ bool operator()(std::size_t) const { return use_sine; }
};

// Runs of sines and of cosines in turn.
struct Runs {
  std::size_t length;
  __device__ bool operator()(std::size_t i) const { return i / length % 2 == 0; }
};

struct RandomFlags {
  Random random;
  __device__ bool operator()(std::size_t i) const { return random.other().bits(i) % 2 == 0; }
};

// Repeating all the work in double precision would take far longer than the benchmark. So every
// element must have been written, and a new sample of one in 1021 is computed again.
template <typename Flags>
float largest_error(const DeviceBuffer<float>& out, Random random, Flags use_sine) {
  bench::expect_each(out, [] __device__(std::size_t, float value) { return fabsf(value) <= 1; });
  constexpr std::size_t spacing = 1021;
  DeviceBuffer<float> largest(1);
  largest.set_to_zero();
  auto* largest_bits = reinterpret_cast<unsigned*>(largest.data());
  const float* values = out.data();
  bench::for_each(out.size() / spacing, [=] __device__(std::size_t sample) {
    const std::size_t i = sample * spacing + random.seed % spacing;
    double x = Input{random}(i);
    for (int k = 0; k < repeats; ++k) x = use_sine(i) ? sin(x) : cos(x);
    atomicMax(largest_bits, __float_as_uint(fabs(x - values[i])));  // ordered as the floats are
  });
  return largest.to_host()[0];
}

void expect_error(const Table& table, float error, float allowed) {
  table.column("largest error", error);
  bench::require(error < allowed, "the error is too large");
}

template <bool use_sine>
struct Repeat {
  __device__ float operator()(float x) const {
    for (int k = 0; k < repeats; ++k) x = use_sine ? sinf(x) : cosf(x);
    return x;
  }
};

void thrust_apply(const float* in, float* out, std::size_t n, int /*repeats*/, bool use_sine) {
  if (use_sine) {
    thrust::transform(thrust::device, in, in + n, out, Repeat<true>{});
  } else {
    thrust::transform(thrust::device, in, in + n, out, Repeat<false>{});
  }
}

// A sine and a cosine that are good to 1e-6 take nine instructions between them.
constexpr int instructions_per_element = 9 * repeats;
constexpr int elements_per_thread = 16;

__global__ void multiply_add_only(float* out) {
  float x = threadIdx.x;
#pragma unroll 1
  for (int element = 0; element < elements_per_thread; ++element) {
#pragma unroll
    for (int k = 0; k < instructions_per_element; ++k) x = fmaf(x, x, -0.5f);
  }
  out[std::size_t{blockIdx.x} * blockDim.x + threadIdx.x] = x;
}

void one_flag(Table& table) {
  const std::size_t n = table.count(1 << 30, "floats", {3 * sizeof(float)});
  DeviceBuffer<float> in(n), sines(n), cosines(n);
  table.work = evaluations(2.0 * n);
  table.prepare = [&](Random random) {
    bench::fill(in, Input{random});
    bench::poison(sines);
    bench::poison(cosines);
  };
  const auto error = [&](Random random) {
    return std::max(largest_error(sines, random, SameFlag{true}),
                    largest_error(cosines, random, SameFlag{false}));
  };
  table.verify = [&](Random random) { expect_error(table, error(random), allowed_error); };
  Table rough = table;
  rough.verify = [&](Random random) { expect_error(table, error(random), 1e-4f); };
  const auto both = [&](Apply* apply) {
    apply(in.data(), sines.data(), n, repeats, true);
    apply(in.data(), cosines.data(), n, repeats, false);
  };

  table.baseline("run-time flag, grid-stride", [&] { both(BASELINE(flag_baseline)); });
  const auto templated =
      table.baseline("templated, grid-stride", [&] { both(BASELINE(templated_baseline)); });
  table.step("apply_with_flag", [&] { both(STEP(apply_with_flag)); });
  table.step("apply_templated", [&] { both(STEP(apply_templated)); });
  const auto fast = table.step("apply_fast", [&] { both(STEP(apply_fast)); });
  table.peer("thrust::transform", [&] { both(thrust_apply); });
  rough.peer("__sinf and __cosf (too rough)", [&] { both(BASELINE(intrinsic_baseline)); });
  table.limit("4.5 multiply-adds a repeat", [&] {
    constexpr int threads = 256;
    multiply_add_only<<<n / (threads * elements_per_thread), threads>>>(sines.data());
  });
  table.target("polynomial against the templated kernel", fast, {templated}, 5.5);
}

struct Arrays {
  static constexpr bench::Footprint each{2 * sizeof(float) + sizeof(bool)};
  explicit Arrays(std::size_t n) : in(n), out(n), flags(n) {}

  DeviceBuffer<float> in, out;
  DeviceBuffer<bool> flags;
};

// make_flags(random) gives the flag of each element.
template <typename MakeFlags>
void set_task(Table& table, Arrays& arrays, MakeFlags make_flags) {
  table.work = evaluations(arrays.in.size());
  table.prepare = [&arrays, make_flags](Random random) {
    bench::fill(arrays.in, Input{random});
    bench::fill(arrays.flags, make_flags(random));
    bench::poison(arrays.out);
  };
  table.verify = [&table, &arrays, make_flags](Random random) {
    expect_error(table, largest_error(arrays.out, random, make_flags(random)), allowed_error);
  };
}

void time_flag_each(const Table& table, Arrays& arrays) {
  const auto run = [&](auto* apply) {
    apply(arrays.in.data(), arrays.out.data(), arrays.in.size(), repeats, arrays.flags.data());
  };
  table.step("apply_divergent", [&] { run(STEP(apply_divergent)); });
  table.step("apply_grouped", [&] { run(STEP(apply_grouped)); });
}

void random_flags(Table& table) {
  Arrays arrays(table.count(1 << 26, "floats", Arrays::each));
  set_task(table, arrays, [](Random random) { return RandomFlags{random}; });
  time_flag_each(table, arrays);
}

// For scale, the steps with one flag do the same amount of work: half sines, then half cosines.
void run_lengths(Table& table) {
  Arrays arrays(table.count(1 << 24, "floats", Arrays::each));
  const std::size_t half = arrays.in.size() / 2;
  const auto halves = [&](Apply* apply) {
    apply(arrays.in.data(), arrays.out.data(), half, repeats, true);
    apply(arrays.in.data() + half, arrays.out.data() + half, half, repeats, false);
  };
  for (const std::size_t length : {1, 4, 16, 32, 48, 64, 256}) {
    table.at(length);
    set_task(table, arrays, [length](Random) { return Runs{length}; });
    time_flag_each(table, arrays);
    set_task(table, arrays, [half](Random) { return Runs{half}; });
    table.step("apply_with_flag (one flag)", [&] { halves(STEP(apply_with_flag)); });
    table.step("apply_templated (one flag)", [&] { halves(STEP(apply_templated)); });
  }
}

}  // namespace

BENCHMARK(suite) {
  suite.ladder("100 sines, then 100 cosines, of each float", one_flag);
  suite.ladder("A random flag for each float", random_flags);
  suite.experiment("branches",
                   {"Sine or cosine 100 times: templated, run-time and divergent branches",
                    "neighbouring elements with the same flag", "ms", bench::Style::log_x},
                   run_lengths);
}
