// Which earlier accesses are certain to have happened before the running thread's next one.
//
// The emulator runs one thread at a time, so one counter gives every access a time, and the time
// alone tells which block made it. Synchronising means learning "all that this actor did before
// that time". Barriers, the common case, need one number for each block and warp; everything else
// is Knowledge.
#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <limits>
#include <unordered_map>
#include <vector>

#include "tools/emulator/runtime/races/knowledge.hpp"

namespace emu {

struct Work;  // what a task is called in findings; the detector never looks inside

enum class Strength { plain, volatile_access, atomic, block_atomic };
using Site = std::uint16_t;  // a place in the code

// One access, in 64 bits. The default is older than everything.
class Stamp {
 public:
  Stamp() = default;
  Stamp(Time time, unsigned thread, Strength strength, Site site)
      : bits_(time << 28 | thread << 18 | static_cast<unsigned>(strength) << 16 | site) {}

  Time time() const { return bits_ >> 28; }
  unsigned thread() const { return bits_ >> 18 & 1023; }
  Strength strength() const { return static_cast<Strength>(bits_ >> 16 & 3); }
  Site site() const { return static_cast<Site>(bits_); }
  explicit operator bool() const { return bits_ != 0; }

 private:
  std::uint64_t bits_ = 0;
};

inline constexpr Time never = std::numeric_limits<Time>::max();

// A grid, or a copy, which counts as a grid of one thread.
struct Task {
  const Work* work = nullptr;
  Actor stream = 0;
  const Task* parent = nullptr;
  Actor actor = 0;   // stands for the task and its descendants
  Knowledge before;  // what it waited for
  Time horizon = 0;  // everything earlier happened before it
  Time start = never, end = never;
  Time phase = never;  // its start, or its latest grid-wide barrier
};

// What atomics and volatile stores pass on, because a fence came before them.
struct Released {
  Knowledge to_block, to_device;

  void learn(const Released& other) {
    to_block.learn(other.to_block);
    to_device.learn(other.to_device);
  }
};

struct Learnt {
  Knowledge acquired;
  Released released;
};

struct BlockClock {
  Task* task = nullptr;
  std::uint64_t index = 0;  // in its grid
  unsigned size = 0;
  Time start = never, resumed = never;
  Time synced = 0;  // its start, or its latest barrier
  std::array<Time, 32> warp_synced{};
  bool informed = false;  // whether anything below is in use
  Learnt shared_by_all;
  std::vector<Learnt> threads;
  std::unordered_map<std::uintptr_t, Knowledge> channels;
};

class Order {
 public:
  // A stretch of time in which one block ran.
  struct Run {
    Time from;
    Time block_start;
    std::uint64_t block_index;
    const Task* task;
  };

  Order();

  // ---- Streams and the host
  Actor new_actor();
  // It lives until the host has waited for everything.
  Task& add_task(Actor stream, const Task* parent, const Work* work);
  void begin(Task& task);  // after `before` is filled in
  void end(Task& task);    // its own threads are done
  // What waiting for the task teaches. Call it once its descendants have ended too.
  Knowledge complete(const Task& task);
  // The same for a tail launch, which does not wait for later tasks in the stream.
  Knowledge so_far(const Task& task) { return so_far(task, task.actor); }
  void host_waits(const Knowledge& knowledge);
  bool host_knows(const Knowledge& knowledge) const;
  bool host_knows(Actor stream, Time time) const;
  std::size_t streams_beyond(const Knowledge& knowledge) const;  // with work that it does not cover
  bool idle() const { return unfinished_.empty(); }

  // ---- Blocks and threads
  void start_block(BlockClock& block, Task& task, std::uint64_t index, unsigned size);
  void resume_block(BlockClock& block);
  void set_thread(unsigned thread) { thread_ = thread; }
  void sync_grid(Task& task);
  void sync_block();
  void sync_warp(unsigned warp, unsigned lanes, bool whole);
  // A shuffle or vote orders no memory, but may tell other lanes what one has acquired.
  void exchange(unsigned warp, unsigned lanes) {
    if (block_->informed) pool(warp, lanes, false);
  }
  void fence(bool device_wide);
  bool has_fenced() const;
  // For an atomic or volatile read, and write.
  void acquire(std::uintptr_t address, bool device_wide) {
    if (block_->informed || !channels_.empty()) read_channel(address, device_wide);
  }
  void release(std::uintptr_t address, bool device_wide) {
    if (block_->informed) write_channel(address, device_wide);
  }
  Knowledge snapshot();  // of all that the running thread knows and has done

  // ---- Questions
  Stamp stamp(Strength strength, Site site) const { return {now_, thread_, strength, site}; }
  Time now() const { return now_; }
  // Accesses before these times precede the running thread's, or every future one.
  Time horizon(bool shared) const { return shared ? block_->synced : block_->task->horizon; }
  Time settled(bool shared) const { return shared ? block_->synced : settled_; }

  // For an access that is not below the horizon.
  bool precedes(Stamp earlier) const {
    const Time time = earlier.time();
    if (time >= block_->resumed) return precedes_in_block(earlier);
    if (time >= block_->task->phase && time < block_->start && !block_->informed) return false;
    return (time >= known_from_ && time < known_to_) || precedes_elsewhere(earlier);
  }

  // 0 in the running warp, 1 in its block, 2 in its task, 3 beyond.
  int distance(Stamp earlier) const {
    const Time time = earlier.time();
    if (time < block_->start) return time >= block_->task->start ? 2 : 3;
    if (time < block_->resumed && run_of(earlier).block_start != block_->start) return 2;
    return earlier.thread() / 32 == thread_ / 32 ? 0 : 1;
  }

  const Run& run_of(Stamp access) const;
  unsigned thread() const { return thread_; }
  const BlockClock& block() const { return *block_; }

 private:
  bool precedes_in_block(Stamp earlier) const {
    const unsigned other = earlier.thread();
    return other == thread_ || earlier.time() < block_->synced ||
           (other / 32 == thread_ / 32 && earlier.time() < block_->warp_synced[other / 32]) ||
           (block_->informed && acquired(earlier));
  }
  bool precedes_elsewhere(Stamp earlier) const;
  bool acquired(Stamp earlier) const;
  bool covers(const Knowledge& knowledge, Stamp earlier) const;
  Learnt& learnt(unsigned thread);
  void pool(unsigned warp, unsigned lanes, bool with_releases);
  void read_channel(std::uintptr_t address, bool device_wide);
  void write_channel(std::uintptr_t address, bool device_wide);
  Knowledge so_far(const Task& task, Actor actor);
  void enter(BlockClock& block);

  Time now_ = 1;
  BlockClock* block_ = nullptr;  // the host's, outside tasks
  unsigned thread_ = 0;
  Time settled_ = 1;
  mutable Time known_from_ = 0, known_to_ = 0;  // the last task found to precede the running one

  Task host_;
  BlockClock host_block_;
  std::deque<Task> tasks_;
  std::vector<Run> runs_;
  std::unordered_map<Actor, Time> unfinished_;              // the streams not waited for
  std::unordered_map<std::uintptr_t, Knowledge> channels_;  // released at each address
  std::unordered_map<const Task*, Knowledge> heard_;        // acquired from other tasks
};

}  // namespace emu
