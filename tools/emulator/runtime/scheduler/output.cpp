#include "tools/emulator/runtime/scheduler/output.hpp"

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <deque>
#include <map>
#include <set>
#include <string>
#include <tuple>
#include <utility>

#include "tools/emulator/runtime/scheduler/scheduler.hpp"

namespace emu {
namespace {

// Past this much, text is printed at once and in the order that it came.
constexpr std::size_t most_lines = 1 << 20;

struct Line {
  // The lanes of a warp are in step from one barrier to the next.
  std::tuple<std::uint64_t, Time, unsigned, Time> stretch;
  unsigned lane;
  std::uint64_t path;
  std::string text;
};

std::vector<Line> lines;  // of the running grid
bool in_given_order = false;
std::string ready;

struct LaneLines {
  std::deque<const Line*> queue;
  std::map<std::uint64_t, std::size_t> calls_left;

  bool will_reach(std::uint64_t path) {
    return queue.front()->path != path && calls_left[path] != 0;
  }
};

// A warp makes the earliest call that any of its lanes has reached, unless other lanes are still on
// their way to it.
std::uint64_t next_call(std::map<unsigned, LaneLines>& lanes) {
  std::set<std::uint64_t> reached;
  for (const auto& [lane, own] : lanes) reached.insert(own.queue.front()->path);
  for (const std::uint64_t path : reached) {
    if (std::ranges::none_of(lanes, [&](auto& lane) { return lane.second.will_reach(path); }))
      return path;
  }
  return *reached.begin();
}

void add_in_step(std::span<const Line> stretch) {
  std::map<unsigned, LaneLines> lanes;
  for (const Line& line : stretch) {
    lanes[line.lane].queue.push_back(&line);
    ++lanes[line.lane].calls_left[line.path];
  }
  while (!lanes.empty()) {
    const std::uint64_t path = next_call(lanes);
    for (auto& [lane, own] : lanes) {
      if (own.queue.front()->path != path) continue;
      ready += own.queue.front()->text;
      own.queue.pop_front();
      --own.calls_left[path];
    }
    std::erase_if(lanes, [](const auto& lane) { return lane.second.queue.empty(); });
  }
}

int count_arguments(std::string_view format) {
  int count = 0;
  for (std::size_t at = format.find('%'); at < format.size(); at = format.find('%', at + 2)) {
    count += !format.substr(at).starts_with("%%");
  }
  return count;
}

}  // namespace

int device_printf(const char* format, std::va_list arguments) {
  char* text = nullptr;
  const int length = format != nullptr ? vasprintf(&text, format, arguments) : -1;
  if (length < 0) return -1;
  if (in_kernel()) {
    const BlockClock& clock = running.block->clock;
    const unsigned warp = running.thread->id / warp_size;
    lines.push_back({{clock.index, clock.synced, warp, clock.warp_synced[warp]},
                     running.thread->id % warp_size,
                     call_path(),
                     std::string(text, length)});
  } else {
    ready.append(text, length);
  }
  std::free(text);
  if (lines.size() > most_lines) flush_device_output();
  return count_arguments(format);
}

void keep_output_order() {
  in_given_order = true;
}

void end_grid_output() {
  if (std::exchange(in_given_order, false)) {
    for (const Line& line : lines) ready += line.text;
  } else {
    std::ranges::stable_sort(lines, {}, &Line::stretch);
    for (auto first = lines.begin(); first != lines.end();) {
      const auto last =
          std::ranges::upper_bound(first, lines.end(), first->stretch, {}, &Line::stretch);
      add_in_step({first, last});
      first = last;
    }
  }
  lines.clear();
}

void flush_device_output() {
  if (!lines.empty()) end_grid_output();
  std::fwrite(ready.data(), 1, ready.size(), stdout);
  ready.clear();
}

}  // namespace emu
