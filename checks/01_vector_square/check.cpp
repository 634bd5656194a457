#include "checks/support/check.hpp"

#include "exercises/01_vector_square/square.hpp"

namespace {

using check::Kind;
using check::threads_launched;
using check::Trial;

struct Vectors {
  check::Buffer<double> in, out;

  Vectors(Trial& trial, std::size_t n, check::Placement placement = {})
      : in(trial.input("in", check::random_values(n, -4.0, 4.0), placement)),
        out(trial.output<double>("out", n, placement)) {}
};

// One IEEE multiplication is correctly rounded on every machine. Two units in the last place also
// admit pow(x, 2), for which CUDA promises no more.
void expect_squares(const Trial& trial, const Vectors& vectors, std::size_t transfers = 0) {
  std::vector<double> squares = vectors.in.before();
  for (double& value : squares) value *= value;
  check::expect_close(trial, vectors.out, squares,
                      [&](std::size_t i) { return 2 * 0x1p-52 * squares[i]; });
  check::expect_device_work(
      trial, {.loads = vectors.in.bytes(), .stores = vectors.out.bytes(), .transfers = transfers});
}

void expect_each_once_and_coalesced(const Trial& trial, std::size_t n) {
  if (trial.trace() == nullptr) return;
  const emu::KernelRecord sum = check::totals(*trial.trace());
  const std::size_t writes = check::total(sum.stored) / sizeof(double);
  if (writes > n) {
    trial.fail(Kind::technique, fmt::format("{} elements were written {} times in all", n, writes),
               "Several threads do the same element. Is the stride the size of the whole grid?");
  }
  // Four doubles fill a 32-byte sector. Threads two elements apart touch twice as many sectors.
  if (sum.traffic.store_sectors > 1.5 * n / 4 + 8) {
    trial.fail(Kind::technique, "neighbouring threads do not touch neighbouring elements",
               fmt::format("The stores moved {} pieces of 32 bytes, where {} would do.",
                           sum.traffic.store_sectors, (n + 3) / 4));
  }
}

// `in[i] * in[i]` is two loads as written, but one element: so what is in flight is measured
// against how often each element is loaded.
void expect_two_loads_in_flight(const Trial& trial, std::size_t bytes) {
  const double loads_each = 1.0 * check::total(check::totals(*trial.trace()).loaded) / bytes;
  for (const emu::KernelRecord& kernel : trial.trace()->kernels) {
    if (kernel.bytes_in_flight > 1.5 * sizeof(double) * loads_each) return;
  }
  trial.fail(Kind::technique, "each thread stores one element before it loads the next",
             "The compiler cannot move a load above a store that might change it, so the two loads "
             "wait one after the other. Load both into variables first.");
}

}  // namespace

STEP(1) {
  for (const std::size_t n : check::sizes()) {
    Trial trial(fmt::format("n = {}", n));
    const Vectors vectors(trial, n);
    trial.call(STUDENT(square_simple), vectors.in, vectors.out, n);
    expect_squares(trial, vectors);
    if (trial.trace() != nullptr && threads_launched(*trial.trace()) < n) {
      trial.fail(
          Kind::technique,
          fmt::format("{} elements, but threads for only {}", n, threads_launched(*trial.trace())),
          "In this step each element has a thread of its own.", check::last_launch(trial));
    }
  }
}

STEP(2) {
  using Shape = std::pair<unsigned, unsigned>;
  for (const auto& [blocks, threads] : {Shape{3, 64}, Shape{1, 1}, Shape{7, 45}, Shape{9, 1024}}) {
    for (const std::size_t n : check::sizes(12'000)) {
      if (threads == 1 && n > 5000) continue;
      const bool whole_warps = threads % 32 == 0;
      Trial trial(fmt::format("n = {}, blocks = {}, threads = {}", n, blocks, threads),
                  {.profile = whole_warps});
      const Vectors vectors(trial, n);
      trial.call(STUDENT(square_strided), vectors.in, vectors.out, n, blocks, threads);
      expect_squares(trial, vectors);
      if (trial.trace() == nullptr || n == 0) continue;
      const emu::KernelRecord& kernel = trial.trace()->kernels.front();
      if (kernel.grid.size() != blocks || threads_launched(*trial.trace()) != blocks * threads) {
        trial.fail(Kind::technique, "the launch is not the one that was asked for",
                   "Launch once, as <<<blocks, threads>>>, and let the kernel's loop cover n.",
                   check::last_launch(trial));
      }
      if (whole_warps) expect_each_once_and_coalesced(trial, n);
    }
  }
}

STEP(3) {
  for (const std::size_t n : check::sizes()) {
    Trial trial(fmt::format("n = {}", n));
    const Vectors vectors(trial, n, {.space = check::Space::host});
    trial.call(STUDENT(square_from_host), vectors.in, vectors.out, n);
    // There and back, with room for a detour through pinned memory.
    expect_squares(trial, vectors, 5 * vectors.in.bytes());
    check::expect_result_from_device(trial, vectors.out.bytes());
  }
}

STEP(4) {
  for (const std::size_t n : check::sizes()) {
    Trial trial(fmt::format("n = {}", n), {.profile = true});
    const Vectors vectors(trial, n);
    trial.call(STUDENT(square_fast), vectors.in, vectors.out, n);
    expect_squares(trial, vectors);
    expect_each_once_and_coalesced(trial, n);
    if (trial.trace() != nullptr && threads_launched(*trial.trace()) > n / 2 + 2048) {
      trial.fail(Kind::technique,
                 fmt::format("{} threads were launched for {} elements",
                             threads_launched(*trial.trace()), n),
                 "With two elements a thread, half as many threads as elements are enough.",
                 check::last_launch(trial));
    }
    if (trial.trace() != nullptr && n > 10'000) {
      expect_two_loads_in_flight(trial, vectors.in.bytes());
    }
  }
}
