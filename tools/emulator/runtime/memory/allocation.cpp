#include "tools/emulator/runtime/memory/allocation.hpp"

#include <sys/mman.h>

#include <cerrno>
#include <cstring>
#include <deque>
#include <map>

#include "tools/emulator/runtime/memory/names.hpp"
#include "tools/emulator/runtime/reports/findings.hpp"
#include "tools/emulator/runtime/settings.hpp"

namespace emu {

std::array<Allocation*, slot_count> slots;
Range adopted_range;

namespace {

// Slots of one size. A freed one is used again late, so that a use after free is still noticed.
struct Tier {
  std::uintptr_t base;
  unsigned shift;
  std::size_t count;
  std::vector<std::unique_ptr<Allocation>> used;
  std::deque<std::size_t> freed;

  std::size_t index_of(std::uintptr_t address) const { return (address - base) >> shift; }
  std::size_t live() const { return used.size() - freed.size(); }
};

constexpr std::size_t divided_slots = 64;
constexpr std::size_t slots_kept_freed = 1000;
constexpr unsigned narrow_shift = 20;

Tier wide{arena_base, slot_shift, slot_count - divided_slots};
Tier narrow{arena_base + (wide.count << slot_shift), narrow_shift,
            divided_slots << (slot_shift - narrow_shift)};

std::map<std::uintptr_t, std::unique_ptr<Allocation>> adopted;
std::map<std::uint64_t, Allocation*> live;
std::size_t total_bytes = 0;
std::uint64_t serial = 0;

void map_pages(std::uintptr_t address, std::size_t bytes) {
  void* const wanted = reinterpret_cast<void*>(address);
  const int flags = MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | MAP_FIXED_NOREPLACE;
  if (mmap(wanted, bytes, PROT_READ | PROT_WRITE, flags, -1, 0) == wanted) return;
  fatal(finding_here(Kind::too_large, "the emulator cannot get the memory for this",
                     fmt::format("The system said: {}. Use a smaller problem, or raise the limit "
                                 "that \"ulimit -v\" shows.",
                                 std::strerror(errno))));
}

std::size_t take_slot(Tier& tier) {
  const bool full = tier.used.size() == tier.count;
  if (tier.freed.size() > slots_kept_freed || (full && !tier.freed.empty())) {
    const std::size_t index = tier.freed.front();
    tier.freed.pop_front();
    return index;
  }
  if (full) {
    fatal(finding_here(Kind::too_large, "too many allocations for the emulator",
                       fmt::format("It holds {} of this size at once, and no variable raises that. "
                                   "Allocate fewer, larger buffers.",
                                   tier.count)));
  }
  // Narrow slots are mapped whole and for good, so that the system counts them as one mapping.
  const std::size_t index = tier.used.size();
  if (&tier == &narrow) map_pages(tier.base + (index << tier.shift), 1 << narrow_shift);
  tier.used.emplace_back();
  return index;
}

std::unique_ptr<Allocation> make_allocation(std::uintptr_t base, std::size_t bytes, Space space,
                                            Origin origin) {
  auto allocation = std::make_unique<Allocation>();
  allocation->base = allocation->first = base;
  allocation->end = base + bytes;
  allocation->space = space;
  allocation->origin = origin;
  allocation->written = Written(bytes);
  allocation->shadow = Shadow(bytes, space == Space::shared);
  allocation->serial = ++serial;
  live[serial] = allocation.get();
  if (!allocation->is_declared()) {
    allocation->allocated_at = stack_here();
    note_allocating_call(allocation->allocated_at);
  }
  return allocation;
}

void check_size(std::size_t bytes) {
  const Setting& limit = settings().max_memory;
  const std::size_t mebibytes = ((total_bytes + bytes - 1) >> 20) + 1;
  const std::string message = fmt::format("{} MiB is too much memory for the emulator", mebibytes);
  if (mebibytes > limit.value) refuse(stack_here(), message, "MiB", limit);
  if (bytes <= largest_allocation) return;
  fatal(finding_here(Kind::too_large, message,
                     "One buffer holds at most 8 GiB, whatever CUEMU_MAX_MEMORY allows in all."));
}

}  // namespace

Allocation& allocate(std::size_t bytes, Space space, Origin origin, int device) {
  check_size(bytes);
  const bool small = bytes <= std::size_t{1} << (narrow_shift - 1);
  const bool crowded = origin == Origin::device_heap || wide.live() >= wide.count / 2;
  Tier& tier = small && crowded ? narrow : wide;
  const std::size_t index = take_slot(tier);
  std::uintptr_t base = tier.base + (index << tier.shift) + (std::uintptr_t{1} << (tier.shift - 2));
  if (&tier == &wide) {
    // No overflowing index should land at the same place in another buffer.
    base += (index * 40503 % 1024) << 21 | (index % 32) << 16;
    map_pages(base, bytes);
  }
  tier.used[index] = make_allocation(base, bytes, space, origin);
  Allocation& allocation = *tier.used[index];
  if (&tier == &wide) slots[index] = &allocation;
  allocation.device = device;
  poison(allocation.data(), bytes);
  total_bytes += bytes;
  return allocation;
}

Allocation& adopt(std::uintptr_t address, std::size_t bytes, Space space, Origin origin) {
  Allocation& allocation = *(adopted[address] = make_allocation(address, bytes, space, origin));
  allocation.written.set(0, bytes);
  adopted_range = {adopted.begin()->first, adopted.rbegin()->second->end};
  return allocation;
}

void release(Allocation& allocation) {
  live.erase(allocation.serial);
  if (!in_arena(allocation.base)) {
    adopted.erase(allocation.base);
    return;
  }
  total_bytes -= allocation.bytes();
  Tier& tier = allocation.base < narrow.base ? wide : narrow;
  tier.freed.push_back(tier.index_of(allocation.base));
  if (&tier == &wide) {
    munmap(allocation.data(), allocation.bytes());
  } else {
    madvise(allocation.data(), allocation.bytes(), MADV_DONTNEED);
  }
  allocation.freed = true;
  allocation.freed_at = stack_here();
  allocation.visit = 0;
  allocation.written = {};
  allocation.shadow = {};
}

Allocation* adopted_near(std::uintptr_t address, std::size_t distance) {
  const auto after = adopted.upper_bound(address);
  if (after != adopted.begin() && address < std::prev(after)->second->end + distance) {
    return std::prev(after)->second.get();
  }
  return after != adopted.end() && after->first - address <= distance ? after->second.get()
                                                                      : nullptr;
}

Allocation* allocation_at(std::uintptr_t address) {
  if (!in_arena(address)) return adopted_range.holds(address) ? adopted_near(address, 0) : nullptr;
  const Tier& tier = address < narrow.base ? wide : narrow;
  const std::size_t index = tier.index_of(address);
  return index < tier.used.size() ? tier.used[index].get() : nullptr;
}

std::vector<Allocation*> live_allocations() {
  std::vector<Allocation*> result;
  result.reserve(live.size());
  for (const auto& [number, allocation] : live) result.push_back(allocation);
  return result;
}

std::uint64_t latest_serial() {
  return serial;
}

}  // namespace emu
