// Judges exercise 07.
#include <cmath>
#include <optional>

#include "checks/support/check.hpp"
#include "exercises/07_dot_product/dot.hpp"

namespace {

using check::Trial;
using Dot = check::Function<decltype(dot_atomic)>;

constexpr std::size_t many = 6000;
constexpr std::size_t technique_size = 4096;
constexpr std::size_t huge = 270'000;  // takes a second, so it is tried only where in doubt

// Calls the function, and compares each output with the dot product of `span` elements.
Trial run(Dot dot, std::size_t n, const char* name, std::size_t span, std::size_t outputs,
          const std::string& advice, check::TrialOptions options) {
  Trial trial(fmt::format("n = {}", n), options);
  const std::vector<double> a = check::random_values(n, -1.0, 3.0);
  const std::vector<double> b = check::random_values(n, -1.0, 3.0);
  const auto out = trial.output<double>(name, outputs);
  trial.call(dot, trial.input("a", a), trial.input("b", b), n, out);

  std::vector<long double> sums(outputs);
  std::vector<double> sizes(outputs);
  for (std::size_t i = 0; i < n; ++i) {
    sums[i / span] += static_cast<long double>(a[i]) * b[i];
    sizes[i / span] += std::abs(a[i] * b[i]);
  }
  // In any order, a product goes through at most `span` roundings, each of 2^-53 of a partial sum.
  const auto tolerance = [&](std::size_t k) { return double(span + 1) * 0x1p-53 * sizes[k]; };
  check::expect_close(trial, out, sums, tolerance, advice);
  check::expect_device_work(trial, {.loads = 2 * n * sizeof(double)});
  check::expect_no_thrust(trial);
  return trial;
}

Trial run_tiles(std::size_t n, check::TrialOptions options = {}) {
  return run(STUDENT(dot_tiles), n, "sums", tile_size, (n + tile_size - 1) / tile_size,
             "Every product of the tile must reach slot 0 once. Does the tree start with half the "
             "block, and end with a single pair?",
             options);
}

Trial run_whole(Dot dot, std::size_t n, check::TrialOptions options = {}) {
  return run(dot, n, "result", n, 1,
             "Clear the result first, even when n is 0. Then every product must be added to it "
             "once, and in double precision.",
             options);
}

void expect_one_atomic_a_block(const Trial& trial, std::size_t n) {
  const emu::Count atomics = check::totals(*trial.trace()).global_atomics;
  if (atomics <= check::blocks_launched(*trial.trace()) && atomics <= n / 16) return;
  check::fail_technique(trial, fmt::format("it took {} atomics for {} elements", atomics, n),
                        "Atomics on one address queue up. Add up the whole block first, and let "
                        "one of its threads make the atomic.");
}

// Runs all the sizes. On the emulator it returns one more trial, for the step's own technique.
std::optional<Trial> expect_whole(Dot dot) {
  for (const std::size_t n : check::sizes(many)) run_whole(dot, n);
  if (check::on_gpu()) return std::nullopt;
  Trial trial = run_whole(dot, technique_size);
  expect_one_atomic_a_block(trial, technique_size);
  constexpr std::size_t pair_bytes = 2 * sizeof(double);
  if (check::one_block_reads_most(trial, technique_size * pair_bytes)) {
    check::expect_many_blocks(run_whole(dot, huge), huge * pair_bytes);
  }
  return trial;
}

// Whether the grid grows by at most a thread for every four elements, give or take a block.
bool adds_few_threads(const Trial& small, std::size_t small_n, const Trial& large,
                      std::size_t large_n) {
  constexpr std::size_t largest_block = 1024;
  return check::threads_launched(*large.trace()) <=
         check::threads_launched(*small.trace()) + (large_n - small_n) / 4 + largest_block;
}

}  // namespace

STEP(1) {
  for (const std::size_t n : check::sizes(many)) run_tiles(n);
  if (check::on_gpu()) return;
  constexpr std::size_t tiles = 4;
  const Trial trial = run_tiles(tiles * tile_size, {.profile = true});
  check::expect_shared_memory(trial, "Put the products in a __shared__ array, and add them there.");
  // A tree makes from 45 to 150 requests for a tile. One thread on its own makes 256 or more.
  const emu::KernelRecord sum = check::totals(*trial.trace());
  if (sum.traffic.shared_requests >= tiles * tile_size ||
      sum.shared_atomics >= tiles * tile_size / 2) {
    check::fail_technique(trial, "the products are added one after another",
                          "That takes 256 steps. In a tree, half the threads each add a pair at "
                          "once, then a quarter, and so on: 8 steps.");
  }
}

STEP(2) {
  expect_whole(STUDENT(dot_atomic));
}

STEP(3) {
  const std::optional<Trial> trial = expect_whole(STUDENT(dot_shuffled));
  if (!trial) return;
  const std::string advice =
      "Add within each warp with __shfl_down_sync. Only the warps' sums need shared memory.";
  check::expect_warp_operations(*trial, advice);
  const emu::Count barriers =
      check::totals(*trial->trace()).barriers / check::threads_launched(*trial->trace());
  if (barriers > 3) {
    check::fail_technique(*trial, fmt::format("each thread waits at {} barriers", barriers),
                          advice);
  }
}

STEP(4) {
  const std::optional<Trial> small = expect_whole(STUDENT(dot_fast));
  if (!small) return;
  const std::size_t n = check::ragged(20'000);
  const Trial large = run_whole(STUDENT(dot_fast), n, {.profile = true});
  // Threads that each take two or more neighbours use half of a request at most.
  check::expect_coalesced(large, 0.7);
  if (adds_few_threads(*small, technique_size, large, n)) return;
  // The grid may have an upper limit that these sizes did not reach.
  const Trial larger = run_whole(STUDENT(dot_fast), huge);
  const Trial largest = run_whole(STUDENT(dot_fast), huge + n);
  if (adds_few_threads(larger, huge, largest, huge + n)) return;
  check::fail_technique(largest,
                        fmt::format("it took {} threads for {} elements",
                                    check::threads_launched(*largest.trace()), huge + n),
                        "Launch a thread for every 4 elements or more, and let each add up its "
                        "products in a grid-stride loop before the block adds up its threads.");
}
