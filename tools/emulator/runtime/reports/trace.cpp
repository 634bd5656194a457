#include "tools/emulator/runtime/reports/trace.hpp"

#include <algorithm>
#include <set>
#include <tuple>
#include <utility>

#include "tools/emulator/runtime/memory/allocation.hpp"
#include "tools/emulator/runtime/reports/findings.hpp"
#include "tools/emulator/runtime/reports/profile.hpp"

namespace emu {
namespace {

auto configuration(const Work& work) {
  return std::tie(work.grid.x, work.grid.y, work.grid.z, work.block.x, work.block.y, work.block.z,
                  work.dynamic_shared_bytes, work.depth, work.device, work.stream, work.name);
}

struct ByStack {
  bool operator()(const Work& a, const Work& b) const {
    return a.stack != b.stack ? a.stack < b.stack : configuration(a) < configuration(b);
  }
};

// One line can be reached by many stacks, and has one record.
struct ByLine {
  bool operator()(const Work* a, const Work* b) const {
    if (configuration(*a) != configuration(*b)) return configuration(*a) < configuration(*b);
    const base::Location first = location_of(a->stack), second = location_of(b->stack);
    return std::tie(first.line, first.file) < std::tie(second.line, second.file);
  }
};

std::set<Work, ByStack> all_work;
Trace gathered;
std::map<const Work*, std::size_t, ByLine> kernel_positions;

void add_counters(KernelRecord& record, const Counters& counters) {
  const auto of = [&](Space space) { return counters.accesses[std::to_underlying(space)]; };
  for (std::size_t width = 0; width < record.loaded.size(); ++width) {
    for (const Space space : {Space::global, Space::managed, Space::pinned}) {
      record.loaded[width] += of(space)[0][width] << width;
      record.stored[width] += of(space)[1][width] << width;
    }
    record.shared_accesses += of(Space::shared)[0][width] + of(Space::shared)[1][width];
    record.managed_accesses += of(Space::managed)[0][width] + of(Space::managed)[1][width];
    record.constant_loads += of(Space::constant)[0][width];
  }
  record.global_atomics += counters.atomics[0];
  record.shared_atomics += counters.atomics[1];
  record.barriers += counters.barriers;
  record.warp_operations += counters.warp_operations;
}

KernelRecord& record_of(const Work& work) {
  const auto [found, is_new] = kernel_positions.try_emplace(&work, gathered.kernels.size());
  if (is_new) {
    gathered.kernels.push_back({work.name, location_of(work.stack), work.grid, work.block,
                                work.dynamic_shared_bytes, work.depth, work.device, work.stream});
  }
  return gathered.kernels[found->second];
}

}  // namespace

const Work* intern(const Work& work) {
  return &*all_work.insert(work).first;
}

void trace_run(const Work& work) {
  KernelRecord& record = record_of(work);
  ++record.launches;
  add_counters(record, std::exchange(running.counters, {}));
  take_profile(record);
}

void trace_copy(const CopyRecord& copy) {
  const auto key = [](const CopyRecord& each) {
    return std::tie(each.stream, each.direction, each.asynchronous, each.pinned, each.where);
  };
  const auto found = std::find_if(gathered.copies.begin(), gathered.copies.end(),
                                  [&](const CopyRecord& each) { return key(each) == key(copy); });
  if (found == gathered.copies.end()) return gathered.copies.push_back(copy);
  found->copies += copy.copies;
  found->bytes += copy.bytes;
}

void trace_algorithm(const std::string& name, const base::Location& where, bool on_device) {
  for (AlgorithmRecord& each : gathered.algorithms) {
    if (each.name == name && each.where == where && each.on_device == on_device) {
      ++each.calls;
      return;
    }
  }
  gathered.algorithms.push_back({name, where, on_device, 1});
}

Trace& trace() {
  return gathered;
}

void start_trace() {
  gathered = {};
  kernel_positions.clear();
  for (Allocation* allocation : live_allocations()) {
    allocation->traffic = {};
    allocation->repeated_loads = {};
  }
}

void write_trace() {
  gathered.buffers.clear();
  for (const Allocation* allocation : live_allocations()) {
    if (!allocation->named_by_harness) continue;
    gathered.buffers.push_back({allocation->name, allocation->traffic[0], allocation->traffic[1],
                                allocation->repeated_loads.bytes});
  }
  if (has_report_file()) write_record(to_record(gathered));
}

}  // namespace emu
