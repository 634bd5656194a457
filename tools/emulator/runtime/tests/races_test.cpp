// Compares the race detector with an oracle that remembers every access, on random small kernels.
#include <bitset>
#include <map>
#include <random>

#include <doctest/doctest.h>

#include "tools/emulator/runtime/races/shadow.hpp"

namespace emu {
namespace {

constexpr std::size_t most_accesses = 512;
using Known = std::bitset<most_accesses>;  // a bit for each access that has happened before

constexpr std::array<unsigned, 5> thread_ids{0, 1, 2, 32, 33};
constexpr std::size_t first_byte = 4096 - 16,
                      buffer_bytes = 32;  // across two of the shadow's pages

struct Made {
  std::size_t offset, bytes;
  bool store, atomic;

  bool overlaps(const Made& other) const {
    return offset < other.offset + other.bytes && other.offset < offset + bytes;
  }
  bool conflicts_with(const Made& other) const {
    return overlaps(other) && (store || other.store) && !(atomic && other.atomic);
  }
};

struct ModelThread {
  Known known, to_block, to_device;
};

struct ModelBlock {
  BlockClock clock;
  std::map<unsigned, ModelThread> threads;
  std::map<unsigned, Known> flags;
};

// What a stream, or a child that has not started, waits for, in both forms.
struct Waits {
  Actor stream = 0;
  Knowledge knowledge;
  Known known;

  void learn(const Waits& other) {
    knowledge.learn(other.knowledge);
    known |= other.known;
  }
};

// Makes up a program step by step and runs it on both, up to its first race. With `signals` it has
// fences, flags, partial warp barriers, streams and children; without, it has atomics on the data.
class Trial {
 public:
  Trial(unsigned seed, bool signals) : random_(seed), signals_(signals) {}

  bool raced() const { return raced_; }
  std::size_t accesses() const { return made_.size(); }

  void run() {
    std::vector<Waits> streams(signals_ ? 3 : 1);
    for (Waits& stream : streams) stream.stream = order_.new_actor();
    for (int launch = 0; launch < 4 && !raced_; ++launch) {
      Waits& stream = streams[below(streams.size())];
      if (below(3) == 0) stream.learn(streams[below(streams.size())]);
      stream.known |= host_;
      run_task(stream, nullptr);
      if (below(3) != 0) continue;
      const Waits& awaited = streams[below(streams.size())];
      order_.host_waits(awaited.knowledge);
      host_ |= awaited.known;
      if (!raced_) check_host();
    }
  }

 private:
  unsigned below(std::size_t count) { return random_() % count; }

  // Afterwards `waits` stands for the completed task.
  void run_task(Waits& waits, const Task* parent) {
    Task& task = order_.add_task(waits.stream, parent, nullptr);
    task.before = waits.knowledge;
    order_.begin(task);
    std::vector<Waits> children = run_blocks(task, waits.known);
    order_.end(task);
    for (Waits& child : children) {
      if (!raced_) run_task(child, &task);
      waits.known |= child.known;
    }
    waits.knowledge = order_.complete(task);
  }

  std::vector<Waits> run_blocks(Task& task, Known& known) {
    std::vector<Waits> children;
    std::map<unsigned, ModelBlock> blocks;
    atomics_.clear();
    for (unsigned turn = 1 + below(5); turn > 0; --turn) {
      const auto [found, is_new] = blocks.try_emplace(below(3));
      block_ = &found->second;
      if (is_new) {
        order_.start_block(block_->clock, task, found->first, 64);
        for (const unsigned id : thread_ids) block_->threads[id].known = known;
      } else {
        order_.resume_block(block_->clock);
      }
      for (unsigned steps = below(24); steps > 0 && !raced_; --steps) {
        const unsigned id = thread_ids.at(below(thread_ids.size()));
        order_.set_thread(id);
        if (signals_ && task.parent == nullptr && below(40) == 0) {
          children.push_back({order_.new_actor(), order_.snapshot(), block_->threads[id].known});
        }
        step(id);
      }
    }
    for (const auto& [number, block] : blocks) {
      for (const auto& [id, thread] : block.threads) known |= thread.known;
    }
    return children;
  }

  void step(unsigned id) {
    ModelThread& thread = block_->threads[id];
    const unsigned choice = below(signals_ ? 16 : 10);
    if (choice < 7) return access(thread);
    if (choice == 7) {
      order_.sync_block();
      return meet([](unsigned) { return true; });
    }
    if (choice <= 10) {
      const unsigned lanes = choice < 10 ? ~0U : 1U << id % 32 | 1U << below(2);
      order_.sync_warp(id / 32, lanes, choice < 10);
      return meet(
          [&](unsigned other) { return other / 32 == id / 32 && (lanes >> other % 32 & 1) != 0; });
    }
    if (choice <= 12) {
      const bool device_wide = below(4) != 0;
      order_.fence(device_wide);
      thread.to_block |= thread.known;
      if (device_wide) thread.to_device |= thread.known;
      return;
    }
    const unsigned flag = below(2);
    order_.acquire(flag, true);
    order_.release(flag, true);
    thread.known |= block_->flags[flag] | flags_[flag];
    block_->flags[flag] |= thread.to_block;
    flags_[flag] |= thread.to_device;
  }

  template <typename Chosen>
  void meet(Chosen chosen) {
    ModelThread all;
    for (const auto& [id, thread] : block_->threads) {
      if (!chosen(id)) continue;
      all = {all.known | thread.known, all.to_block | thread.to_block,
             all.to_device | thread.to_device};
    }
    for (auto& [id, thread] : block_->threads) {
      if (chosen(id)) thread = all;
    }
  }

  Made random_access() {
    if (!signals_ && below(5) == 0)
      return {first_byte + 4 * below(buffer_bytes / 4), 4, true, true};
    const std::size_t bytes = below(8) == 0 ? 1 + below(12) : 1U << below(4);
    std::size_t offset = below(buffer_bytes - bytes + 1);
    if (below(8) != 0) offset -= offset % bytes;
    return {first_byte + offset, bytes, below(3) == 0, false};
  }

  Known racing_with(const Made& access, const Known& known) const {
    Known racing;
    for (std::size_t index = 0; index < made_.size(); ++index) {
      racing[index] = !known[index] && made_[index].conflicts_with(access);
    }
    return racing;
  }

  // Two reads a cell are enough for barriers. With signals, a third may be forgotten.
  bool must_find(const Made& access, const Known& racing) const {
    int reads = 0;
    for (std::size_t index = 0; index < made_.size(); ++index) {
      if (racing[index] && made_[index].store) return true;
      reads += !made_[index].store && made_[index].overlaps(access);
    }
    return racing.any() && (!signals_ || reads <= 2);
  }

  void compare(const Made& access, const Known& racing, Conflict conflict) const {
    if (must_find(access, racing)) REQUIRE(static_cast<bool>(conflict));
    if (!conflict) return;
    REQUIRE(racing[conflict.other.site()]);
    REQUIRE(static_cast<bool>(conflict.other_stores) == made_[conflict.other.site()].store);
  }

  void access(ModelThread& thread) {
    const Made access = random_access();
    const Known racing = racing_with(access, thread.known);
    // Most races are left out, so that programs get long.
    if (made_.size() == most_accesses || (racing.any() && below(32) != 0)) return;
    const Stamp stamp =
        order_.stamp(access.atomic ? Strength::atomic : Strength::plain, made_.size());
    compare(access, racing,
            shadow_.access(order_, access.offset, access.bytes, access.store, stamp));
    raced_ = racing.any();
    thread.known.set(made_.size());
    if (access.atomic) thread.known |= atomics_[access.offset].set(made_.size());
    made_.push_back(access);
  }

  void check_host() {
    Made access = random_access();
    access.atomic = false;
    compare(access, racing_with(access, host_),
            shadow_.peek(order_, access.offset, access.bytes, access.store));
  }

  std::mt19937 random_;
  bool signals_;
  bool raced_ = false;
  Order order_;
  Shadow shadow_{first_byte + buffer_bytes, false};

  std::vector<Made> made_;
  ModelBlock* block_ = nullptr;
  Known host_;
  std::map<unsigned, Known> flags_;
  std::map<std::size_t, Known> atomics_;  // the chain on each address, in the running task
};

void run_trials(bool signals) {
  constexpr unsigned trials = 2000;
  std::size_t raced = 0, accesses = 0;
  for (unsigned seed = 0; seed < trials; ++seed) {
    CAPTURE(seed);
    Trial trial(seed, signals);
    trial.run();
    raced += trial.raced();
    accesses += trial.accesses();
  }
  // The programs must be worth the trouble: long, and neither all racy nor all sound.
  CHECK(raced > trials / 5);
  CHECK(raced < trials * 4 / 5);
  CHECK(accesses > trials * 20);
}

TEST_CASE("with barriers and atomics, the detector finds a program's first race and no other") {
  run_trials(false);
}

TEST_CASE(
    "with fences, streams and children, it raises no false alarm and misses no racing write") {
  run_trials(true);
}

TEST_CASE("knowledge is a map that keeps the latest time, and copies do not change") {
  std::mt19937 random(1);
  std::array<Knowledge, 4> trees;
  std::array<std::array<Time, 40>, 4> tables{};
  for (int step = 0; step < 3000; ++step) {
    const std::size_t one = random() % trees.size(), other = random() % trees.size();
    if (const unsigned choice = random() % 16; choice == 0) {
      trees.at(one) = {};
      tables.at(one) = {};
    } else if (choice < 4) {
      trees.at(one).learn(trees.at(other));
      std::ranges::transform(tables.at(one), tables.at(other), tables.at(one).begin(),
                             std::ranges::max);
    } else {
      const Actor actor = random() % tables[0].size();
      const Time time = random() % 1000;
      trees.at(one).learn(actor, time);
      tables.at(one).at(actor) = std::max(tables.at(one).at(actor), time);
    }
    for (Actor actor = 0; actor < tables[0].size(); ++actor) {
      REQUIRE(trees.at(other).of(actor) == tables.at(other).at(actor));
    }
  }
}

}  // namespace
}  // namespace emu
