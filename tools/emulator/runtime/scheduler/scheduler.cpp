#include "tools/emulator/runtime/scheduler/scheduler.hpp"

#include <algorithm>
#include <bit>
#include <deque>
#include <utility>

#include "tools/emulator/runtime/debugger.hpp"
#include "tools/emulator/runtime/memory/access_findings.hpp"
#include "tools/emulator/runtime/memory/variables.hpp"
#include "tools/emulator/runtime/reports/trace.hpp"
#include "tools/emulator/runtime/scheduler/fibers.hpp"
#include "tools/emulator/runtime/scheduler/hangs.hpp"
#include "tools/emulator/runtime/scheduler/limits.hpp"
#include "tools/emulator/runtime/scheduler/output.hpp"
#include "tools/emulator/runtime/scheduler/warp.hpp"

namespace emu {
namespace {

// Twice what the emulated device holds, since programs often count on a little more than that.
constexpr std::size_t most_resident_threads = 16384;
// Enough blocks of a usual size for a whole warp of them to be unfinished.
constexpr std::size_t most_overtaken_blocks = 39, most_overtaken_threads = 10000;
constexpr int rounds_in_a_turn = 64;
// Yields in a row with no store and no end of a thread. A bounded wait gives up long before.
constexpr std::uint64_t hopeless_yields = 1 << 20;

Fiber launcher;  // the host thread's own stack
const Kernel* kernel = nullptr;
std::vector<std::unique_ptr<Block>> spare_blocks;
std::uint64_t yields = 0;

Lanes lowest_bits(std::size_t count) {
  return count >= 32 ? ~Lanes{0} : (Lanes{1} << count) - 1;
}

[[gnu::noinline]] bool find_runnable_warp(Block& block) {
  if (block.warp->converging != 0) {
    converge(*block.warp);
    return true;
  }
  block.runnable_warps &= ~(1U << block.warp->number);
  if (block.runnable_warps == 0) return false;
  block.warp = &block.warps[std::countr_zero(block.runnable_warps)];
  return true;
}

// Makes the block's next thread the running one. Null when none can run.
[[gnu::always_inline]] inline Thread* choose_thread(Block& block) {
  while (block.warp->runnable == 0) {
    if (!find_runnable_warp(block)) return nullptr;
  }
  Warp& warp = *block.warp;
  Thread& thread = warp.threads[std::countr_zero(warp.runnable)];
  warp.runnable &= warp.runnable - 1;
  running.thread = &thread;
  cuemu::cuemu_thread_index = thread.index;
  order.set_thread(thread.id);
  return &thread;
}

// Makes runnable the lanes that `chosen` picks from each warp. False if there are none.
template <typename Chosen>
bool wake(Block& block, Chosen chosen) {
  for (Warp& warp : block.warps) {
    warp.runnable = chosen(warp);
    if (warp.runnable != 0) block.runnable_warps |= 1U << warp.number;
  }
  block.warp = block.warps.data();
  return block.runnable_warps != 0;
}

bool wake_yielded(Block& block) {
  return wake(block, [](Warp& warp) { return std::exchange(warp.yielded, 0); });
}

void wake_all(Block& block) {
  wake(block, [](const Warp& warp) { return warp.live; });
}

// All threads that have not ended have arrived.
void release_barrier(Block& block) {
  block.last_arrived = std::exchange(block.arrived, 0);
  block.last_votes = std::exchange(block.votes, 0);
  running.counters.barriers += block.last_arrived;
  order.sync_block();
  for (Warp& warp : block.warps) {
    if (warp.profile) close_requests(*warp.profile);
  }
  if (!block.at_grid_barrier) wake_all(block);
}

void end_thread(Block& block, Thread& thread) {
  if (running.store_watched) inspect_watched_store();
  ++running.changes;
  ++running.threads_ended;
  thread = {.index = thread.index, .id = thread.id};
  Warp& warp = *block.warp;
  warp.live &= ~(1U << thread.id % warp_size);
  if (warp.waiting != 0) retry_warp_operations(warp);
  if (warp.live == 0 && warp.profile) close_requests(*warp.profile);
  --block.live;
  if (block.live == block.arrived && block.live != 0) release_barrier(block);
}

[[gnu::noinline]] void run_body() {
  const std::vector<std::uintptr_t>& closure = kernel->closure;
  constexpr std::size_t alignment_bits = 8 * 64;
  auto* const copy = static_cast<std::uintptr_t*>(
      __builtin_alloca_with_align(closure.size() * sizeof closure[0], alignment_bits));
  std::copy(closure.begin(), closure.end(), copy);
  kernel->run(copy);
}

// What every fiber does: it runs new threads until the next one to run has a fiber of its own.
void run_threads(Fiber& self) {
  for (;;) {
    Thread& thread = *running.thread;
    thread.fiber = &self;
    run_body();
    end_thread(*running.block, thread);
    const Thread* const next = choose_thread(*running.block);
    if (next != nullptr && next->fiber == nullptr) continue;
    give_back(self);
    switch_fiber(self, next != nullptr ? *next->fiber : launcher);
  }
}

[[gnu::always_inline]] inline Fiber& fiber_for(const Thread* thread) {
  if (thread == nullptr) return launcher;
  return thread->fiber != nullptr ? *thread->fiber : take_fiber(run_threads);
}

cuemu::Index index_in(std::uint64_t position, Shape shape) {
  if (position < shape.x) return {static_cast<unsigned>(position), 0, 0};
  return {static_cast<unsigned>(position % shape.x),
          static_cast<unsigned>(position / shape.x % shape.y),
          static_cast<unsigned>(position / shape.x / shape.y)};
}

void shape_block(Block& block, Shape shape) {
  const std::size_t size = shape.size();
  const auto last = index_in(size - 1, shape);
  if (block.threads.size() == size && block.threads.back().index.x == last.x &&
      block.threads.back().index.y == last.y) {
    return;
  }
  block.threads.resize(size);
  for (std::size_t id = 0; id < size; ++id) {
    block.threads[id] = {.index = index_in(id, shape), .id = static_cast<std::uint16_t>(id)};
  }
  block.warps.resize((size + warp_size - 1) / warp_size);
}

[[gnu::always_inline]] inline void wait_at_barrier(Pc from) {
  if (running.store_watched) inspect_watched_store();
  Block& block = *running.block;
  Thread& self = *running.thread;
  self.waits_at = site_of(from);
  if (block.arrived == 0) block.first_arrived = &self;
  if (self.waits_at != block.first_arrived->waits_at)
    found_barrier_divergence(*block.first_arrived);
  if (++block.arrived == block.live) release_barrier(block);
  const Thread* const next = choose_thread(block);
  if (const Thread* const soon = &self + 3; self.id + 3U < block.live && soon->fiber != nullptr) {
    prefetch_stack(*soon->fiber);
  }
  if (next != &self) switch_fiber(*self.fiber, fiber_for(next));
}

class GridRun {
 public:
  explicit GridRun(Task& task) : task_(task), work_(*task.work), blocks_(work_.grid.size()) {}

  void run() {
    bool last_ended = true;
    while (started_ < blocks_ || !waiting_.empty() || !at_barrier_.empty()) {
      const std::size_t resident = waiting_.size() + at_barrier_.size();
      const bool fits =
          in_series_ ? resident == 0 : (resident + 1) * work_.block.size() <= most_resident_threads;
      if (started_ < blocks_ && fits && (waiting_.empty() || !last_ended)) {
        last_ended = take_turn(start_block());
      } else if (!waiting_.empty()) {
        std::unique_ptr<Block> block = std::move(waiting_.front());
        waiting_.pop_front();
        order.resume_block(block->clock);
        last_ended = take_turn(std::move(block));
      } else {
        release_grid_barrier();
      }
    }
  }

 private:
  // The last two blocks swap places. Code that takes the highest block for the last to finish
  // would otherwise get away with it.
  std::uint64_t next_position() {
    const std::uint64_t position = started_++;
    if (in_series_) return blocks_ - 1 - position;
    return blocks_ < 3 || position < blocks_ - 2 ? position : 2 * blocks_ - 3 - position;
  }

  std::unique_ptr<Block> start_block() {
    if (spare_blocks.empty()) spare_blocks.push_back(std::make_unique<Block>());
    std::unique_ptr<Block> block = std::move(spare_blocks.back());
    spare_blocks.pop_back();
    shape_block(*block, work_.block);
    const std::uint64_t position = next_position();
    block->index = index_in(position, work_.grid);
    block->live = block->threads.size();
    block->static_shared_bytes = 0;
    block->has_undefined = false;
    // The first two finish undisturbed, so that a look-back meets finished blocks as well.
    const bool leads = position < 2 && blocks_ >= 5;
    const bool has_room = !leads && started_ < blocks_ && waiting_.size() < most_overtaken_blocks &&
                          (waiting_.size() + 1) * block->live <= most_overtaken_threads;
    // A few blocks also stop after drawing a ticket and after their first signal.
    const bool lags = has_room && position < 8 && position % 2 == 0;
    block->pauses = {has_room, static_cast<std::uint8_t>(lags ? 2 : 0)};
    for (std::size_t number = 0; number < block->warps.size(); ++number) {
      Warp& warp = block->warps[number];
      warp.number = number;
      warp.threads = &block->threads[number * warp_size];
      warp.live = lowest_bits(block->live - number * warp_size);
    }
    wake_all(*block);
    order.start_block(block->clock, task_, position, block->live);
    return block;
  }

  // Returns whether the block has ended.
  bool take_turn(std::unique_ptr<Block> block) {
    running.block = block.get();
    running.watch_stores = block->has_undefined;
    cuemu::cuemu_block_index = block->index;
    caller.visit = block->clock.resumed;
    for (int round = 0; round < rounds_in_a_turn; ++round) {
      const std::uint64_t changes = running.changes;
      switch_fiber(launcher, fiber_for(choose_thread(*block)));
      if (block->live == 0) {
        drop_shared(*block);
        spare_blocks.push_back(std::move(block));
        return true;
      }
      if (std::exchange(block->is_overtaken, false)) {
        waiting_.push_front(std::move(block));
        return false;
      }
      if (block->at_grid_barrier && block->arrived == 0) {
        at_barrier_.push_back(std::move(block));
        return false;
      }
      if (!wake_yielded(*block)) found_deadlock(*block);
      if (running.changes == changes) break;
    }
    if (running.changes != changes_seen_) {
      changes_seen_ = running.changes;
      yields = 0;
    }
    if (yields > hopeless_yields) found_endless_wait(*block, blocks_ - started_);
    waiting_.push_back(std::move(block));
    return false;
  }

  void release_grid_barrier() {
    order.sync_grid(task_);
    for (std::unique_ptr<Block>& block : at_barrier_) {
      block->at_grid_barrier = false;
      wake_all(*block);
      waiting_.push_back(std::move(block));
    }
    at_barrier_.clear();
  }

  Task& task_;
  const Work& work_;
  const std::uint64_t blocks_;
  const bool in_series_ = running.blocks_in_series && !kernel->cooperative;
  std::uint64_t started_ = 0;
  std::uint64_t changes_seen_ = 0;
  std::deque<std::unique_ptr<Block>> waiting_;
  std::vector<std::unique_ptr<Block>> at_barrier_;
};

}  // namespace

void run_grid(const Kernel& launched, Task& task) {
  const Work& work = *task.work;
  kernel = &launched;
  cuemu_on_kernel();
  cuemu::cuemu_block_size = {work.block.x, work.block.y, work.block.z};
  cuemu::cuemu_grid_size = {work.grid.x, work.grid.y, work.grid.z};
  const Side outside = std::exchange(caller.side, Side::kernel);
  begin_grid_limits();
  GridRun(task).run();
  end_grid_limits();
  end_grid_output();
  caller.side = outside;
  caller.visit = never;
  running.watch_stores = false;
  trace_run(work);
}

const Kernel& running_kernel() {
  return *kernel;
}

void suspend() {
  Thread& self = *running.thread;
  const Thread* const next = choose_thread(*running.block);
  if (next != &self) switch_fiber(*self.fiber, fiber_for(next));
}

void yield() {
  if (running.store_watched) inspect_watched_store();
  Thread& self = *running.thread;
  self.impatience = 0;
  self.waits_at = find_site(EMU_CALLER);
  running_warp().yielded |= 1U << self.id % warp_size;
  ++yields;
  keep_output_order();
  suspend();
}

void be_overtaken(std::uint8_t& pauses) {
  Thread& self = *running.thread;
  const Allocation* const signal = allocation_at(self.polled);
  if (signal == nullptr || signal->space == Space::shared) return;
  if (running.store_watched) inspect_watched_store();
  --pauses;
  running.block->is_overtaken = true;
  running_warp().runnable |= 1U << self.id % warp_size;
  switch_fiber(*self.fiber, launcher);
}

}  // namespace emu

int cuemu::sync_threads(Barrier kind, int predicate) {
  using namespace emu;
  require_kernel("__syncthreads");
  Block& block = *running.block;
  block.votes += predicate != 0;
  wait_at_barrier(EMU_CALLER);
  if (kind == Barrier::all) return block.last_votes == block.last_arrived;
  return kind == Barrier::any ? block.last_votes != 0 : static_cast<int>(block.last_votes);
}

void cuemu::sync_grid() {
  using namespace emu;
  require_kernel("a grid's sync");
  if (!kernel->cooperative) found_uncooperative_launch();
  running.block->at_grid_barrier = true;
  wait_at_barrier(EMU_CALLER);
}

void cuemu::pause() {
  if (emu::in_kernel()) emu::poll(emu::running.thread->polled, false);
}
