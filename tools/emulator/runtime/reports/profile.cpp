#include "tools/emulator/runtime/reports/profile.hpp"

#include <algorithm>
#include <unordered_map>
#include <utility>

#include "tools/emulator/report/report.hpp"
#include "tools/emulator/runtime/memory/names.hpp"
#include "tools/emulator/runtime/scheduler/scheduler.hpp"

namespace emu {

using PerLane = std::array<std::uint32_t, warp_size>;
using Request = std::array<std::uintptr_t, warp_size>;  // 0 for an idle lane

// One load or store in the code, and what it did in the running task.
struct AccessTotal {
  Site site;
  Range buffer;  // the one that it used first
  WarpSample sample;
  Traffic traffic;
};

struct OpenAccess {
  std::size_t total = 0;
  std::size_t requests = 0;  // as many as the busiest lane made
  std::array<std::vector<std::uintptr_t>, warp_size> addresses;

  Request request(std::size_t turn) const {
    Request result{};
    for (unsigned lane = 0; lane < warp_size; ++lane) {
      if (turn < addresses[lane].size()) result[lane] = addresses[lane][turn];
    }
    return result;
  }
};

// A warp that makes more accesses than this without meeting is counted in parts, so that an endless
// loop does not fill the memory.
constexpr std::size_t most_open_accesses = 1 << 22;

struct MathCount {
  const char* name;
  Count calls = 0, warp_calls = 0;
};

namespace {

std::vector<AccessTotal> totals;
std::unordered_map<std::uint64_t, std::size_t> total_positions;
std::vector<MathCount> math_counts;
Count lane_steps = 0, warp_steps = 0, bytes_in_flight = 0;

// The distinct pieces of memory that these lanes touch.
std::vector<std::uintptr_t>& pieces(const Request& request, unsigned first_lane, unsigned lanes,
                                    unsigned width, unsigned piece_bytes) {
  thread_local std::vector<std::uintptr_t> found;
  found.clear();
  for (unsigned lane = first_lane; lane < first_lane + lanes; ++lane) {
    for (unsigned byte = 0; request[lane] != 0 && byte < width; byte += piece_bytes) {
      found.push_back((request[lane] + byte) / piece_bytes);
    }
  }
  std::sort(found.begin(), found.end());
  found.erase(std::unique(found.begin(), found.end()), found.end());
  return found;
}

// One pass serves 128 bytes, one word from each of 32 banks. So wider accesses take turns by half
// or quarter warps, and only passes beyond those are conflicts.
Count bank_conflicts(const Request& request, unsigned width) {
  const unsigned lanes = std::min(warp_size, 128 / width);
  Count conflicts = 0;
  for (unsigned first = 0; first < warp_size; first += lanes) {
    std::array<unsigned, 32> words{};
    for (const std::uintptr_t word : pieces(request, first, lanes, width, 4)) ++words[word % 32];
    conflicts += std::max(1U, *std::max_element(words.begin(), words.end())) - 1;
  }
  return conflicts;
}

void count_request(AccessTotal& total, const Request& request) {
  WarpSample& sample = total.sample;
  if (sample.offsets.empty()) {
    for (const std::uintptr_t address : request) {
      const auto offset = static_cast<std::int64_t>(address - total.buffer.begin);
      sample.offsets.push_back(total.buffer.holds(address) ? offset : -1);
    }
  }
  Traffic& traffic = total.traffic;
  if (sample.shared) {
    ++traffic.shared_requests;
    traffic.bank_conflicts += bank_conflicts(request, sample.width);
    return;
  }
  ++(sample.store ? traffic.store_requests : traffic.load_requests);
  (sample.store ? traffic.store_sectors : traffic.load_sectors) +=
      pieces(request, 0, warp_size, sample.width, 32).size();
}

unsigned running_lane() {
  return running.thread->id % warp_size;
}

// Counts the running lane once more, and says whether that makes it the busiest.
bool leads(PerLane& counts, std::uint32_t& most) {
  if (++counts[running_lane()] <= most) return false;
  ++most;
  return true;
}

}  // namespace

struct WarpProfile {
  struct Repeats {
    PerLane counts{};
    std::uint32_t most = 0;
    Count meeting = 0;
  };

  // Whether the running lane is the first of its warp to get this far.
  bool repeat(std::uintptr_t what) {
    Repeats& found = repeats[what];
    if (found.meeting != meetings) found = {.meeting = meetings};
    return leads(found.counts, found.most);
  }

  std::unordered_map<std::uint64_t, OpenAccess> accesses;
  std::vector<OpenAccess*> open;
  std::unordered_map<std::uintptr_t, Repeats> repeats;  // of basic blocks and math functions
  Count meetings = 0;
  PerLane loaded_since_store{};
  std::size_t open_accesses = 0;
};

namespace {

WarpProfile& running_profile() {
  WarpProfilePointer& profile = running_warp().profile;
  if (!profile) profile.reset(new WarpProfile);
  return *profile;
}

}  // namespace

void WarpProfileDeleter::operator()(WarpProfile* profile) const {
  delete profile;
}

void profile_access(const Allocation& allocation, std::uintptr_t address, std::size_t bytes,
                    std::size_t width, bool store, Pc caller) {
  if (!in_kernel() || allocation.space == Space::constant) return;
  const bool shared = allocation.space == Space::shared;
  const Site site = site_of(caller);
  const std::uint64_t key = (caller ^ Pc{site} << 44) << 2 | unsigned{shared} << 1 | store;
  WarpProfile& warp = running_profile();
  if (!shared) {
    std::uint32_t& loaded = warp.loaded_since_store[running_lane()];
    loaded = store ? 0 : loaded + bytes;
    bytes_in_flight = std::max<Count>(bytes_in_flight, loaded);
  }
  OpenAccess& access = warp.accesses[key];
  if (access.requests == 0) {
    const auto [position, is_new] = total_positions.try_emplace(key, totals.size());
    if (is_new) {
      totals.push_back({site,
                        {allocation.first, allocation.end},
                        {name_of(allocation), shared, store, static_cast<unsigned>(width)}});
    }
    access.total = position->second;
    warp.open.push_back(&access);
  }
  std::vector<std::uintptr_t>& own = access.addresses[running_lane()];
  for (std::size_t done = 0; done < bytes; done += width) own.push_back(address + done);
  access.requests = std::max(access.requests, own.size());
  warp.open_accesses += bytes / width;
  if (warp.open_accesses > most_open_accesses) close_requests(warp);
}

void profile_step(Pc block) {
  ++lane_steps;
  warp_steps += running_profile().repeat(block);
}

void close_requests(WarpProfile& warp) {
  for (OpenAccess* access : warp.open) {
    for (std::size_t turn = 0; turn < access->requests; ++turn) {
      count_request(totals[access->total], access->request(turn));
    }
    constexpr std::size_t worth_keeping = 1024;
    if (std::exchange(access->requests, 0) > worth_keeping) access->addresses = {};
    for (std::vector<std::uintptr_t>& lane : access->addresses) lane.clear();
  }
  warp.open.clear();
  warp.open_accesses = 0;
  ++warp.meetings;
  if (running_warp().live == 0) warp.loaded_since_store = {};
}

void take_profile(KernelRecord& record) {
  for (const MathCount& count : math_counts) {
    record.math_calls[count.name] += count.calls;
    if (count.warp_calls != 0) record.warp_math_calls[count.name] += count.warp_calls;
  }
  record.lane_steps += std::exchange(lane_steps, 0);
  record.warp_steps += std::exchange(warp_steps, 0);
  record.bytes_in_flight = std::max(record.bytes_in_flight, std::exchange(bytes_in_flight, 0));
  const bool first_run = record.lines.empty();
  for (const AccessTotal& total : totals) {
    const base::Location where = total.site == 0 ? record.where : lines_at(pc_of(total.site))[0];
    auto line = std::ranges::find(record.lines, where, &LineTraffic::where);
    if (line == record.lines.end()) line = record.lines.insert(line, {where});
    if (first_run || line->samples.empty()) line->samples.push_back(total.sample);
    line->traffic += total.traffic;
    record.traffic += total.traffic;
  }
  math_counts.clear();
  totals.clear();
  total_positions.clear();
}

}  // namespace emu

void cuemu::count_math(const char* name) {
  using namespace emu;
  if (!in_device_code()) return;
  auto count = std::ranges::find(math_counts, name, &MathCount::name);
  if (count == math_counts.end()) count = math_counts.insert(count, {name});
  ++count->calls;
  if (running.profiling && in_kernel()) {
    count->warp_calls += running_profile().repeat(address_of(name));
  }
}
