#include "tools/emulator/runtime/races/order.hpp"

#include <algorithm>
#include <bit>

namespace emu {
namespace {

// An actor is a time of its own, and for the parts of a block a number beside it.
Actor whole(Time start) {
  return start << 11 | 2047;
}
Actor warp_in(Time block_start, unsigned warp) {
  return block_start << 11 | 1024 | warp;
}
Actor thread_in(Time block_start, unsigned thread) {
  return block_start << 11 | thread;
}

// The time before which everything that this task did is known.
Time known_of_task(const Knowledge& knowledge, const Task& task, Time enough) {
  Time known = 0;
  for (const Task* part = &task; part != nullptr && known <= enough; part = part->parent) {
    known = std::max({known, knowledge.of(part->stream), knowledge.of(part->actor)});
  }
  return known;
}

}  // namespace

Order::Order() : block_(&host_block_) {
  host_.horizon = settled_;
  host_block_.task = &host_;
  host_block_.size = 1;
}

Actor Order::new_actor() {
  return whole(++now_);
}

Task& Order::add_task(Actor stream, const Task* parent, const Work* work) {
  return tasks_.emplace_back(Task{work, stream, parent, new_actor()});
}

void Order::begin(Task& task) {
  task.start = task.phase = ++now_;
  if (task.parent != nullptr) {
    task.horizon = task.parent->horizon;
    return;
  }
  task.before.learn(host_.before);
  task.horizon = streams_beyond(task.before) == 0 ? task.start : settled_;
}

void Order::end(Task& task) {
  task.end = ++now_;
  thread_ = 0;
  enter(host_block_);
}

Knowledge Order::so_far(const Task& task, Actor actor) {
  Knowledge knowledge = task.before;
  if (const auto heard = heard_.find(&task); heard != heard_.end()) knowledge.learn(heard->second);
  knowledge.learn(actor, ++now_);
  return knowledge;
}

Knowledge Order::complete(const Task& task) {
  Knowledge knowledge = so_far(task, task.stream);
  if (task.parent == nullptr) unfinished_[task.stream] = now_;
  return knowledge;
}

std::size_t Order::streams_beyond(const Knowledge& knowledge) const {
  return std::count_if(unfinished_.begin(), unfinished_.end(), [&](const auto& stream) {
    return knowledge.of(stream.first) < stream.second;
  });
}

void Order::host_waits(const Knowledge& knowledge) {
  host_.before.learn(knowledge);
  std::erase_if(unfinished_,
                [&](const auto& stream) { return host_knows(stream.first, stream.second); });
  if (!idle()) return;
  host_.horizon = settled_ = ++now_;
  host_.before = {};
  tasks_.clear();
  runs_.clear();
  if (channels_.empty()) return;
  channels_ = decltype(channels_)();
  heard_.clear();
}

bool Order::host_knows(Actor stream, Time time) const {
  return time <= settled_ || time <= host_.before.of(stream);
}

bool Order::host_knows(const Knowledge& knowledge) const {
  return std::all_of(unfinished_.begin(), unfinished_.end(), [&](const auto& stream) {
    return host_knows(stream.first, knowledge.of(stream.first));
  });
}

void Order::enter(BlockClock& block) {
  block_ = &block;
  known_from_ = known_to_ = 0;
}

void Order::start_block(BlockClock& block, Task& task, std::uint64_t index, unsigned size) {
  if (block.informed) block = {};
  block.task = &task;
  block.index = index;
  block.size = size;
  block.start = block.synced = ++now_;
  resume_block(block);
}

void Order::resume_block(BlockClock& block) {
  block.resumed = now_ == block.start ? now_ : ++now_;
  runs_.push_back({block.resumed, block.start, block.index, block.task});
  enter(block);
}

const Order::Run& Order::run_of(Stamp access) const {
  const auto after = std::upper_bound(runs_.begin(), runs_.end(), access.time(),
                                      [](Time time, const Run& run) { return time < run.from; });
  return *std::prev(after);
}

void Order::sync_grid(Task& task) {
  task.phase = ++now_;
  if (task.horizon >= task.start) task.horizon = now_;
  task.before.learn(task.actor, now_);
}

void Order::sync_block() {
  block_->synced = ++now_;
  for (const Learnt& thread : block_->threads) {
    block_->shared_by_all.acquired.learn(thread.acquired);
    block_->shared_by_all.released.learn(thread.released);
  }
  block_->threads.clear();
}

Learnt& Order::learnt(unsigned thread) {
  block_->informed = true;
  if (block_->threads.empty()) block_->threads.resize(block_->size);
  return block_->threads[thread];
}

void Order::pool(unsigned warp, unsigned lanes, bool with_releases) {
  if (block_->threads.empty()) return;
  Learnt all;
  for (unsigned rest = lanes; rest != 0; rest &= rest - 1) {
    const Learnt& lane = block_->threads[warp * 32 + std::countr_zero(rest)];
    all.acquired.learn(lane.acquired);
    if (with_releases) all.released.learn(lane.released);
  }
  for (unsigned rest = lanes; rest != 0; rest &= rest - 1) {
    Learnt& lane = block_->threads[warp * 32 + std::countr_zero(rest)];
    lane.acquired = all.acquired;
    if (with_releases) lane.released = all.released;
  }
}

void Order::sync_warp(unsigned warp, unsigned lanes, bool whole) {
  ++now_;
  if (whole) {
    block_->warp_synced[warp] = now_;
  } else {
    Knowledge& first = learnt(warp * 32 + std::countr_zero(lanes)).acquired;
    for (unsigned rest = lanes; rest != 0; rest &= rest - 1) {
      first.learn(thread_in(block_->start, warp * 32 + std::countr_zero(rest)), now_);
    }
  }
  pool(warp, lanes, true);
}

Knowledge Order::snapshot() {
  const BlockClock& block = *block_;
  Knowledge known = block.task->before;
  known.learn(block.shared_by_all.acquired);
  if (!block.threads.empty()) known.learn(block.threads[thread_].acquired);
  if (block.synced > block.start) known.learn(whole(block.start), block.synced);
  const Time warp_synced = block.warp_synced[thread_ / 32];
  if (warp_synced > block.synced) known.learn(warp_in(block.start, thread_ / 32), warp_synced);
  known.learn(thread_in(block.start, thread_), ++now_);
  return known;
}

void Order::fence(bool device_wide) {
  const Knowledge known = snapshot();
  Released& released = learnt(thread_).released;
  released.to_block.learn(known);
  if (device_wide) released.to_device.learn(known);
}

bool Order::has_fenced() const {
  return !block_->shared_by_all.released.to_block.empty() ||
         (!block_->threads.empty() && !block_->threads[thread_].released.to_block.empty());
}

void Order::read_channel(std::uintptr_t address, bool device_wide) {
  if (const auto local = block_->channels.find(address); local != block_->channels.end()) {
    learnt(thread_).acquired.learn(local->second);
  }
  const auto found = device_wide ? channels_.find(address) : channels_.end();
  if (found == channels_.end()) return;
  if (block_ == &host_block_) return host_.before.learn(found->second);
  learnt(thread_).acquired.learn(found->second);
  // Whoever waits for this task learns what it has heard from others that were running beside it.
  if (block_->task->horizon >= block_->task->start) return;
  for (const Task* task = block_->task; task != nullptr; task = task->parent) {
    heard_[task].learn(found->second);
  }
}

void Order::write_channel(std::uintptr_t address, bool device_wide) {
  if (!has_fenced()) return;
  Released released = block_->shared_by_all.released;
  if (!block_->threads.empty()) released.learn(block_->threads[thread_].released);
  block_->channels[address].learn(released.to_block);
  if (device_wide && !released.to_device.empty()) channels_[address].learn(released.to_device);
}

bool Order::covers(const Knowledge& knowledge, Stamp earlier) const {
  if (knowledge.empty()) return false;
  const Run& run = earlier.time() >= runs_.back().from ? runs_.back() : run_of(earlier);
  const Time time = earlier.time();
  return time < knowledge.of(thread_in(run.block_start, earlier.thread())) ||
         time < knowledge.of(whole(run.block_start)) ||
         time < knowledge.of(warp_in(run.block_start, earlier.thread() / 32)) ||
         time < known_of_task(knowledge, *run.task, time);
}

bool Order::acquired(Stamp earlier) const {
  return covers(block_->shared_by_all.acquired, earlier) ||
         (!block_->threads.empty() && covers(block_->threads[thread_].acquired, earlier));
}

bool Order::precedes_elsewhere(Stamp earlier) const {
  const Run& run = run_of(earlier);
  const Knowledge& before = block_->task->before;
  const Time known = known_of_task(before, *run.task, earlier.time());
  if (earlier.time() < known) {
    known_from_ = run.task->start;
    known_to_ = std::min(known, run.task->end);
    return true;
  }
  if (run.block_start == block_->start) return precedes_in_block(earlier);
  return covers(before, earlier) || acquired(earlier);
}

}  // namespace emu
