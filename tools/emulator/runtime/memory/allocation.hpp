// Every piece of memory that a kernel may use, and how to find it from an address.
//
// Allocations lie far apart, each in its own slot of one fixed range of addresses. So finding one
// is a shift, and an access far past the end still names its buffer. Variables and registered host
// memory stay where they are, and are found by searching.
#pragma once

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "tools/emulator/runtime/memory/written.hpp"
#include "tools/emulator/runtime/races/shadow.hpp"
#include "tools/emulator/runtime/reports/stack.hpp"
#include "tools/emulator/runtime/running.hpp"

namespace emu {

enum class Origin { api, device_heap, variable, registered, shared };

// Counts the loads that repeat one of the last few.
struct RepeatedLoads {
  std::array<std::uintptr_t, 4> recent{};
  std::size_t new_loads = 0;
  std::uint64_t bytes = 0;

  void add(std::uintptr_t address, std::size_t count) {
    if (std::ranges::count(recent, address) > 0) {
      bytes += count;
    } else {
      recent[new_loads++ % recent.size()] = address;
    }
  }
};

struct Allocation {
  Time visit = 0;                     // of the block that was last let in
  std::uintptr_t first = 0, end = 0;  // what kernels may touch
  std::uintptr_t base = 0;            // where it starts, which a harness may put before `first`
  Space space = Space::global;
  Written written;
  Shadow shadow;
  std::array<std::uint64_t, 2> traffic{};  // bytes that kernels read and wrote
  RepeatedLoads repeated_loads;            // only while profiling

  Origin origin = Origin::api;
  int device = 0;
  std::uint64_t serial = 0;       // rises with each allocation
  std::size_t element_bytes = 0;  // 0 when it is not known
  std::string name;               // empty when it is to be read from the allocating line
  bool named_by_harness = false;
  bool address_known = true;  // to the host; for a variable, after cudaGetSymbolAddress
  bool freed = false;
  Stack allocated_at, freed_at;
  bool overwritten = false;  // the same call has since put another pointer in its variable

  std::size_t bytes() const { return end - base; }
  char* data() const { return reinterpret_cast<char*>(base); }
  bool holds(std::uintptr_t address, std::size_t count) const {
    return address >= base && address <= end && count <= end - address;
  }
  bool is_declared() const { return origin == Origin::variable || origin == Origin::shared; }
  bool host_may_use() const { return space == Space::managed || space == Space::pinned; }
};

inline constexpr std::uintptr_t arena_base = std::uintptr_t{1} << 45;
inline constexpr unsigned slot_shift = 34;
inline constexpr std::size_t slot_count = 2048;
inline constexpr std::size_t largest_allocation = std::size_t{8} << 30;

// Null where a slot is empty, or is divided among small allocations.
extern std::array<Allocation*, slot_count> slots;

inline std::size_t slot_of(std::uintptr_t address) {
  return (address - arena_base) >> slot_shift;
}
inline bool in_arena(std::uintptr_t address) {
  return slot_of(address) < slot_count;
}

// Its contents are unset.
Allocation& allocate(std::size_t bytes, Space space, Origin origin, int device);
// For memory that the program already has. Its contents count as written.
Allocation& adopt(std::uintptr_t address, std::size_t bytes, Space space, Origin origin);
void release(Allocation& allocation);

// The allocation, perhaps freed, whose slot holds the address, or the adopted one that holds it.
Allocation* allocation_at(std::uintptr_t address);
Allocation* adopted_near(std::uintptr_t address, std::size_t distance);
extern Range adopted_range;  // spans all adopted memory

std::vector<Allocation*> live_allocations();  // oldest first
std::uint64_t latest_serial();

}  // namespace emu
