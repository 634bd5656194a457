#include "tools/emulator/runtime/scheduler/limits.hpp"

#include <atomic>

#include "tools/emulator/runtime/memory/names.hpp"
#include "tools/emulator/runtime/reports/findings.hpp"
#include "tools/emulator/runtime/scheduler/scheduler.hpp"
#include "tools/emulator/runtime/settings.hpp"

namespace emu {
namespace {

constexpr std::int64_t slice = 1 << 14;  // steps between looks

// A thread may wait on plain memory. That is a race, and letting the writer run shows both its
// lines. So after this many steps with no store, threads take turns for a while.
constexpr std::uint64_t start_turns = 1 << 24, stop_turns = 1 << 26;

// What an access or a thread costs the emulator, in steps.
constexpr std::uint64_t access_cost = 8;
// A grid is judged by its first blocks once it has done this much.
constexpr std::uint64_t sample_work = 1 << 28;

thread_local std::int64_t granted = 0;
std::atomic<std::uint64_t> steps = 0;
std::uint64_t call_limit = 0, call_start = 0;
std::uint64_t work_done = 0;  // by the grids that have ended

struct GridState {
  std::uint64_t first_step, first_thread;
  std::uint64_t changes, last_change;     // a count, and the step at which it was last seen to rise
  std::uint64_t threads_ended, last_end;  // the same
  std::uint64_t clock_reads = 0;
} grid;

std::uint64_t count_steps() {
  const std::uint64_t taken = granted - caller.steps_left;
  granted = caller.steps_left = running.profiling && in_kernel() ? 0 : slice;
  return steps.fetch_add(taken, std::memory_order_relaxed) + taken;
}

std::uint64_t steps_now() {
  return steps.load(std::memory_order_relaxed) + (granted - caller.steps_left);
}

std::uint64_t grid_work() {
  std::uint64_t events = running.threads_ended - grid.first_thread + running.counters.barriers +
                         running.counters.warp_operations + running.counters.atomics[0] +
                         running.counters.atomics[1];
  for (const auto& space : running.counters.accesses) {
    for (const auto& direction : space) {
      for (const std::uint64_t count : direction) events += count;
    }
  }
  return steps_now() - grid.first_step + access_cost * events;
}

void check_work() {
  const std::uint64_t done = grid_work();
  const std::uint64_t ended = running.threads_ended - grid.first_thread;
  double expected = static_cast<double>(done);
  if (done >= sample_work && ended >= running.work->block.size()) {
    expected *= static_cast<double>(running.work->grid.size() * running.work->block.size()) /
                static_cast<double>(ended);
  }
  expected += static_cast<double>(work_done);
  if (expected <= static_cast<double>(settings().max_work.value)) return;
  refuse(running.work->stack,
         fmt::format("{} is too much work for the emulator: the program would take at least {:.2g} "
                     "steps",
                     running.work->name, expected),
         "steps", settings().max_work);
}

void check_kernel(std::uint64_t now) {
  if (running.threads_ended != grid.threads_ended) {
    grid.threads_ended = running.threads_ended;
    grid.last_end = now;
  }
  if (running.changes != grid.changes) {
    grid.changes = running.changes;
    grid.last_change = now;
  }
  if (call_limit == 0) {
    const Setting& limit = settings().max_steps;
    if (now - grid.last_end > limit.value) {
      found_endless_loop(stack_here(),
                         fmt::format("No thread has ended in {} steps; if the loop is only long, "
                                     "raise {}",
                                     grouped(limit.value), limit.variable));
    }
    check_work();
  }
  const std::uint64_t quiet = now - grid.last_change;
  if (quiet > start_turns && quiet < stop_turns) yield();
}

}  // namespace

void look_up(Pc block) {
  if (running.profiling && in_kernel()) {
    profile_step(block);
    if (count_steps() % slice != 0) return;
  }
  const std::uint64_t now = count_steps();
  if (call_limit != 0 && now - call_start > call_limit) {
    const RuntimeLock lock;
    found_endless_loop(stack_here(), fmt::format("The call has run {} steps, far more than its "
                                                 "input needs",
                                                 grouped(call_limit)));
  }
  if (in_kernel()) check_kernel(now);
}

void begin_grid_limits() {
  const std::uint64_t now = count_steps();
  grid = {now, running.threads_ended, running.changes, now, running.threads_ended, now};
}

void end_grid_limits() {
  work_done += grid_work();
}

void limit_call(std::uint64_t limit) {
  call_start = count_steps();
  call_limit = limit;
  work_done = 0;
}

std::uint64_t device_time() {
  return work_done;
}

void found_endless_loop(const Stack& stack, std::string_view evidence) {
  fatal(finding_at(stack, Kind::endless_loop, "this loop seems never to end",
                   fmt::format("{} is still here. Can the loop's condition become false? {}.",
                               capitalised(running_name()), evidence)));
}

}  // namespace emu

// Each reading moves the clock on further than the last, so that waiting for it is soon over.
long long cuemu::device_clock() {
  using namespace emu;
  static std::uint64_t waited = 0;
  ++running.changes;
  waited += 16 * ++grid.clock_reads;
  const std::uint64_t cycles = work_done + (steps_now() - grid.first_step) + waited;
  return static_cast<long long>(cycles);
}
