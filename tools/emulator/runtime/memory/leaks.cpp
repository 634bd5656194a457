#include "tools/emulator/runtime/memory/leaks.hpp"

#include <algorithm>
#include <cstring>
#include <set>

#include "tools/base/text.hpp"
#include "tools/emulator/runtime/memory/heap.hpp"
#include "tools/emulator/runtime/memory/names.hpp"
#include "tools/emulator/runtime/reports/findings.hpp"

namespace emu {
namespace {

using Allocations = std::vector<const Allocation*>;

// Those allocated after `serial` that cannot be reached from static storage or an older allocation,
// through any chain of host blocks and allocations.
Allocations unreachable(std::uint64_t serial) {
  std::set<const Allocation*> lost;
  std::vector<Range> unsearched;
  for (const Allocation* allocation : live_allocations()) {
    if (allocation->is_declared() || allocation->origin == Origin::registered) continue;
    if (allocation->serial > serial) {
      lost.insert(allocation);
    } else {
      unsearched.push_back({allocation->base, allocation->end});
    }
  }
  unsearched.insert(unsearched.end(), static_storage().begin(), static_storage().end());
  std::set<const void*> searched_blocks;
  while (!unsearched.empty() && !lost.empty()) {
    const Range range = unsearched.back();
    unsearched.pop_back();
    for (std::uintptr_t at = (range.begin + 7) / 8 * 8; at + 8 <= range.end; at += 8) {
      const void* pointer = nullptr;
      std::memcpy(static_cast<void*>(&pointer), reinterpret_cast<const void*>(at), sizeof pointer);
      const std::uintptr_t address = address_of(pointer);
      if (in_arena(address)) {
        const Allocation* const target = allocation_at(address);
        if (lost.erase(target) != 0) unsearched.push_back({target->base, target->end});
      } else if (address != 0 && !in_arena(range.begin)) {
        const std::optional<std::size_t> bytes = host_block_bytes(pointer);
        if (bytes && searched_blocks.insert(pointer).second) {
          unsearched.push_back({address, address + *bytes});
        }
      }
    }
  }
  Allocations result(lost.begin(), lost.end());
  std::ranges::sort(result, {}, &Allocation::serial);
  return result;
}

Finding leak(const Allocation& allocation, std::string_view why) {
  const char* const call = allocation.origin == Origin::device_heap ? "free"
                           : allocation.space == Space::pinned      ? "cudaFreeHost"
                                                                    : "cudaFree";
  return finding_at(allocation.allocated_at, Kind::leak,
                    fmt::format("{} is never freed", name_of(allocation)),
                    fmt::format("{} Give its {} back with {}.", why,
                                base::counted(allocation.bytes(), "byte"), call));
}

}  // namespace

void report_leaks_of_call(std::uint64_t serial) {
  for (const Allocation* allocation : live_allocations()) {
    if (allocation->origin != Origin::registered || allocation->serial <= serial) continue;
    report(finding_at(allocation->allocated_at, Kind::leak,
                      fmt::format("{} is left pinned", name_of(*allocation)),
                      "Registering it again would fail. Undo it with cudaHostUnregister."));
  }
  for (const Allocation* allocation : unreachable(serial)) {
    report(leak(*allocation, "The pointer is lost on return, so every call takes more memory."));
  }
}

void report_leaks_at_exit() {
  const Allocations lost = unreachable(0);
  for (const Allocation* allocation : lost) {
    if (!allocation->overwritten) continue;
    report(leak(*allocation, "This line runs again and overwrites the only pointer to it."));
  }
  if (!lost.empty() && outcome() == base::Outcome::passed) {
    report(as_remark(leak(*lost.front(),
                          "The end of the program frees it, but the same code in a "
                          "loop would run out of memory.")));
  }
}

}  // namespace emu
