// Checks one access by user code: that the memory may be used, was written, and is not raced for.
#pragma once

#include <bit>
#include <utility>

#include "tools/emulator/runtime/memory/access_findings.hpp"
#include "tools/emulator/runtime/memory/allocation.hpp"

namespace emu {

// The allocation that device code is about to use. Null when there is nothing more to check: the
// memory is private or read-only, or the caller is the host. Ends the program if it may not be
// used.
Allocation* admit(const Access& access);

// The usual case of `admit`: the running block has been here before, and the access fits.
[[gnu::always_inline]] inline Allocation* admitted(std::uintptr_t address, std::size_t bytes,
                                                   std::size_t alignment) {
  Allocation* const allocation = in_arena(address) ? slots[slot_of(address)] : nullptr;
  const bool fits = allocation != nullptr && allocation->visit == caller.visit &&
                    address >= allocation->first && address + bytes <= allocation->end &&
                    address % alignment == 0;
  return fits ? allocation : nullptr;
}

// Outside this the host uses nothing that needs a check, apart from the arena.
inline bool host_is_watched_at(std::uintptr_t address) {
  return adopted_range.holds(address) || unset_copies_range.holds(address);
}

[[gnu::always_inline]] inline void count_access(Allocation& allocation, std::size_t bytes,
                                                std::size_t width, bool store) {
  running.counters.accesses[std::to_underlying(allocation.space)][store][std::countr_zero(width)] +=
      bytes / width;
  allocation.traffic[store] += bytes;
}

[[gnu::always_inline]] inline void check_order(Allocation& allocation, std::uintptr_t address,
                                               std::size_t bytes, bool store, Stamp stamp) {
  const Conflict conflict =
      allocation.shadow.access(order, address - allocation.base, bytes, store, stamp);
  if (conflict) [[unlikely]]
    found_race(allocation, address, bytes, store, stamp, conflict);
}

// Whole accesses, for every case. The hooks do the usual one themselves.
void check_access(const Access& access);
void check_copy(const Access& to, const Access& from);

// The host writes memory that it may use without the runtime seeing, as fread does. So there, only
// bytes that still hold the poison are unset.
void refresh_written(Allocation& allocation, std::size_t offset, std::size_t bytes);

}  // namespace emu
