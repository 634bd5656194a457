// Explains the conflicts that the race detector finds.
#include <cstring>
#include <optional>
#include <set>
#include <tuple>
#include <utility>

#include "tools/emulator/runtime/memory/access_findings.hpp"
#include "tools/emulator/runtime/memory/names.hpp"
#include "tools/emulator/runtime/reports/findings.hpp"
#include "tools/emulator/runtime/reports/source.hpp"
#include "tools/emulator/runtime/scheduler/undefined.hpp"

namespace emu {
namespace {

// One of the two accesses.
struct Party {
  const Task* task;
  std::uint64_t block;
  Stamp stamp;
  bool stores;
  Stack stack;

  const Work& work() const { return *task->work; }
  std::string thread() const { return thread_name(work(), block, stamp.thread()); }
  bool is_atomic() const { return stamp.strength() >= Strength::atomic; }
  std::string_view verb() const { return !stores ? "reads" : is_atomic() ? "updates" : "writes"; }
  // With the name of the kernel.
  std::string full_name() const {
    return work().is_kernel ? fmt::format("{} in kernel {}", thread(), work().name) : thread();
  }
};

// Where an access has no line of its own, its work has.
using Place = std::pair<Site, const Work*>;

// A racing store is harmless if it leaves the value as it was.
struct RacingStore {
  std::uintptr_t address;
  std::vector<char> before;
  std::pair<Place, Place> places;
};

struct Known {
  enum State {
    open,
    harmless_so_far,  // its stores changed nothing
    perhaps_guess,    // a plain read that met an atomic
    settled,          // reported as an error, or excused
  };

  Finding finding;
  State state = open;
  Site plain_read = 0;
};

std::map<std::pair<Place, Place>, Known> known_races;
std::vector<std::pair<Place, Place>> held_back;
std::set<std::tuple<Kind, std::string, int>> reported_lines;
std::set<Site> guesses;
std::optional<RacingStore> racing_store;
Range undefined_store;

Place place_of(Stamp stamp) {
  return {stamp.site(), stamp.site() == 0 ? order.run_of(stamp).task->work : nullptr};
}

Party party(Stamp stamp, bool stores) {
  const Order::Run& run = order.run_of(stamp);
  return {run.task, run.block_index, stamp, stores,
          stamp.site() != 0 ? Stack{pc_of(stamp.site())} : run.task->work->stack};
}

const Task* root_of(const Task* task) {
  while (task->parent != nullptr) task = task->parent;
  return task;
}

bool descends_from(const Task* task, const Task* ancestor) {
  while (task != nullptr && task != ancestor) task = task->parent;
  return task != nullptr;
}

// The pair that was caught is often not the only one, so the advice must hold for the whole grid.
std::string_view how_to_order(const Party& earlier, const Party& later, Space space) {
  const Work& work = later.work();
  if (earlier.block != later.block) {
    return "__syncthreads() does not order blocks: use two kernels or a second buffer, or "
           "__threadfence() before an atomic signal.";
  }
  if (space != Space::shared && work.grid.size() > 1) {
    return "__syncthreads() between the two orders one block. If other blocks use these elements "
           "too, write to a second buffer or use two kernels.";
  }
  if (work.block.size() <= warp_size)
    return "Not even a warp stays in step: put __syncwarp() between the two.";
  return earlier.stamp.strength() == Strength::volatile_access
             ? "Not even a warp stays in step, volatile or not: put a barrier between the two."
             : "Put __syncthreads() between the two.";
}

std::string explain_threads(const Party& earlier, const Party& later, Space space, bool updates) {
  const std::string both = fmt::format("{} and {}", capitalised(earlier.thread()), later.thread());
  if (earlier.is_atomic() && later.is_atomic()) {
    return both + " both update it, but an atomic with block scope protects only its own block.";
  }
  if (updates) {
    return both + " both update it, so one update can be lost. " +
           (!running.thread->took_lock ? "Use an atomic, or give each thread its own element."
            : order.has_fenced() && earlier.block != later.block
                ? "A lock between blocks needs __threadfence() before it is released; "
                  "__threadfence_block() reaches only one block."
                : "A lock needs __threadfence() before it is released.");
  }
  if (earlier.stores && later.stores && !earlier.is_atomic() && !later.is_atomic()) {
    return both + " both write it, and either value may remain. Should their indices differ?";
  }
  const bool reads_total =
      (earlier.is_atomic() && !later.stores) || (later.is_atomic() && !earlier.stores);
  return fmt::format("{} {} it and {} {} it, and either may come first. {}{}",
                     capitalised(earlier.thread()), earlier.verb(), later.thread(), later.verb(),
                     reads_total ? "To test and update a value, use one atomic for both, such as "
                                   "atomicMax or atomicCAS. To read the final value, wait for all. "
                                 : "",
                     how_to_order(earlier, later, space));
}

std::string explain_children(const Party& earlier, const Party& later) {
  const std::string_view advice =
      !descends_from(later.task, earlier.task)
          ? "Child grids are ordered only within one stream of one block, or by "
            "cudaStreamTailLaunch."
      : earlier.stores
          ? "A child sees only what its launching thread saw before the launch: put "
            "__syncthreads() before it, or use cudaStreamTailLaunch."
          : "A parent cannot wait for its child: use the result in a kernel launched into "
            "cudaStreamTailLaunch.";
  return fmt::format("{} {} it and {} {} it, and either may come first. {}",
                     capitalised(earlier.full_name()), earlier.verb(), later.full_name(),
                     later.verb(), advice);
}

std::string explain_streams(const Party& earlier, const Party& later) {
  const auto where = [&](const Party& one) {
    std::string stream = stream_name(one.work().stream);
    if (earlier.work().device == later.work().device) return stream;
    return fmt::format("{} of device {}", stream, one.work().device);
  };
  return fmt::format(
      "{} {} it in {}, and {} {} it in {}. Streams run side by side: record an event after the "
      "first, and make the second wait with cudaStreamWaitEvent.",
      capitalised(earlier.full_name()), earlier.verb(), where(earlier), later.full_name(),
      later.verb(), where(later));
}

Finding describe(const Party& earlier, const Party& later, const std::string& place, Space space) {
  Kind kind = Kind::data_race;
  std::string message = "data race on " + place;
  std::string detail;
  const bool same_line = location_of(earlier.stack) == location_of(later.stack);
  bool earlier_first = !earlier.stores && !same_line;  // the reader is the one that goes wrong
  if (earlier.task == later.task) {
    const base::Location line = location_of(later.stack);
    const bool updates = same_line && earlier.stores && !later.stores &&
                         updates_in_place(source_line(line.file, line.line));
    detail = explain_threads(earlier, later, space, updates);
  } else if (root_of(earlier.task) == root_of(later.task)) {
    kind = Kind::child_race;
    message = "race with a child grid on " + place;
    detail = explain_children(earlier, later);
  } else {
    kind = Kind::stream_race;
    message = "race between streams on " + place;
    detail = explain_streams(earlier, later);
    earlier_first = false;
  }
  const Party& first = earlier_first ? earlier : later;
  const Party& second = earlier_first ? later : earlier;
  Finding finding = finding_at(first.stack, kind, message, detail);
  if (!same_line || kind != Kind::data_race) {
    add_related(finding, second.stack,
                fmt::format("{} {} it here", second.thread(), second.verb()));
  }
  // The earlier access has no stack, so a harness would not learn which file called its header.
  if (earlier_first && is_header(finding.where.file)) {
    const Finding callers = finding_at(later.stack, kind, "", "");
    finding.related.insert(finding.related.end(), callers.related.begin(), callers.related.end());
  }
  return finding;
}

// A loop that waits on a volatile flag in shared memory is meant to meet its write.
bool is_waiting(const Party& one, const Party& other) {
  return !one.stores && one.stamp.strength() == Strength::volatile_access &&
         other.stamp.strength() == Strength::volatile_access &&
         waits_in_loop(location_of(one.stack));
}

// A line that one race has named says nothing new in another.
void report_race(const std::pair<Place, Place>& places) {
  Known& known = known_races[places];
  known.state = Known::settled;
  blame_race(places.first.first);
  blame_race(places.second.first);
  const Finding& finding = known.finding;
  bool is_new = reported_lines.emplace(finding.kind, finding.where.file, finding.where.line).second;
  for (const auto& [where, message] : finding.related) {
    is_new |= reported_lines.emplace(finding.kind, where.file, where.line).second;
  }
  if (is_new) report(finding);
}

Site plain_read_against_atomic(const Party& one, const Party& other) {
  const bool is_plain_read = !one.stores && one.stamp.strength() == Strength::plain;
  return is_plain_read && other.is_atomic() ? one.stamp.site() : 0;
}

}  // namespace

void found_race(const Allocation& allocation, std::uintptr_t address, std::size_t bytes, bool store,
                Stamp stamp, Conflict conflict) {
  const std::pair<Place, Place> places{place_of(conflict.other), place_of(stamp)};
  const auto [found, is_new] = known_races.try_emplace(places);
  Known& known = found->second;
  if (known.state >= Known::perhaps_guess) return;
  if (is_new) {
    const Party earlier = party(conflict.other, conflict.other_stores);
    Party later = party(stamp, store);
    if (in_kernel()) later.stack = stack_here();
    if (is_waiting(earlier, later) || is_waiting(later, earlier)) {
      known.state = Known::settled;
      return;
    }
    const std::uintptr_t at = std::max(address, allocation.base + conflict.offset);
    known.finding = describe(earlier, later, place_name(allocation, at, bytes <= 16 ? bytes : 1),
                             allocation.space);
    known.plain_read = std::max(plain_read_against_atomic(earlier, later),
                                plain_read_against_atomic(later, earlier));
  }
  if (known.plain_read != 0) {
    known.state = Known::perhaps_guess;
    return held_back.push_back(places);
  }
  const bool may_be_harmless = store && in_kernel() && stamp.strength() < Strength::atomic &&
                               conflict.other.strength() < Strength::atomic &&
                               allocation.written.all(address - allocation.base, bytes);
  if (!may_be_harmless) return report_race(places);
  const char* const first = reinterpret_cast<const char*>(address);
  racing_store = {address, {first, first + bytes}, places};
  running.store_watched = true;
}

void note_guess(Site read) {
  guesses.insert(read);
}

void watch_for_undefined(std::uintptr_t address, std::size_t bytes) {
  if (!in_kernel()) return;
  undefined_store = {address, address + bytes};
  running.store_watched = true;
}

void inspect_watched_store() {
  running.store_watched = false;
  if (const Range stored = std::exchange(undefined_store, {}); stored.begin != 0) {
    check_for_undefined(reinterpret_cast<const void*>(stored.begin), stored.end - stored.begin);
  }
  const std::optional<RacingStore> store = std::exchange(racing_store, std::nullopt);
  if (!store) return;
  if (std::memcmp(reinterpret_cast<const void*>(store->address), store->before.data(),
                  store->before.size()) != 0) {
    return report_race(store->places);
  }
  if (std::exchange(known_races[store->places].state, Known::harmless_so_far) == Known::open) {
    held_back.push_back(store->places);
  }
}

void report_held_races() {
  for (const auto& places : std::exchange(held_back, {})) {
    const Known& known = known_races[places];
    if (known.state == Known::perhaps_guess && !guesses.contains(known.plain_read)) {
      report_race(places);
    } else if (known.state == Known::harmless_so_far) {
      Finding remark = as_remark(known.finding);
      remark.detail = "The store leaves the value as it was, so the order does not matter here.";
      report(remark);
    }
  }
}

void found_unfinished_work(const Allocation& allocation, const Access& access, Conflict conflict) {
  const Site site = site_of(access.caller);
  if (!known_races.try_emplace({place_of(conflict.other), {site, nullptr}}).second) return;
  const Party other = party(conflict.other, conflict.other_stores);
  // As in a kernel, the first guess of a compare-and-swap loop may be out of date.
  if (!access.store && other.is_atomic() && leads_to_compare_and_swap(location_of(current_stack())))
    return;
  const Work& root = *root_of(other.task)->work;
  const std::uintptr_t at = std::max(access.address, allocation.base + conflict.offset);
  Finding finding = finding_here(
      Kind::not_waited,
      fmt::format("the host {} {} before {} has finished", access.store ? "writes" : "reads",
                  element_name(allocation, at, access.width), root.name),
      fmt::format("{} returns at once, and its work runs later, in {}. Wait for it first, with "
                  "cudaDeviceSynchronize or cudaStreamSynchronize.",
                  root.is_kernel ? "A launch" : "That call", stream_name(root.stream)));
  add_related(finding, other.stack, fmt::format("{} {} it here", other.thread(), other.verb()));
  if (location_of(root.stack) != location_of(other.stack)) {
    add_related(finding, root.stack, "launched here");
  }
  // A harness has no line of its own, so the work is to blame.
  if (finding.where.file.empty()) {
    finding = finding_at(root.stack, finding.kind, finding.message, finding.detail);
  }
  report(finding);
}

void forget_races() {
  known_races.clear();
  reported_lines.clear();
}

}  // namespace emu
