#include "tools/emulator/runtime/memory/access.hpp"

#include "tools/emulator/runtime/api/streams.hpp"
#include "tools/emulator/runtime/memory/stray_pointers.hpp"
#include "tools/emulator/runtime/memory/variables.hpp"
#include "tools/emulator/runtime/reports/profile.hpp"
#include "tools/emulator/runtime/scheduler/scheduler.hpp"

namespace emu {
namespace {

bool is_built_in(std::uintptr_t address) {
  for (const cuemu::Index* index : {&cuemu::cuemu_thread_index, &cuemu::cuemu_block_index,
                                    &cuemu::cuemu_block_size, &cuemu::cuemu_grid_size}) {
    if (address - address_of(index) < sizeof *index) return true;
  }
  return false;
}

// The rewrite turns a shared variable at file scope into a reference in static storage.
bool is_shared_reference(const Access& access) {
  if (access.bytes != sizeof(void*)) return false;
  for (const Range& range : static_storage()) {
    if (!range.holds(access.address)) continue;
    const Allocation* const target =
        allocation_at(*reinterpret_cast<const std::uintptr_t*>(access.address));
    return target != nullptr && target->space == Space::shared;
  }
  return false;
}

void check_fit(const Allocation& allocation, const Access& access) {
  if (allocation.freed) found_use_after_free(allocation, access);
  if (access.address < allocation.first || !allocation.holds(access.address, access.bytes)) {
    found_out_of_bounds(allocation, access);
  }
}

void check_host_access(const Access& access) {
  const RuntimeLock lock;
  Allocation* const allocation = allocation_at(access.address);
  if (allocation == nullptr) {
    if (in_arena(access.address)) found_wild_address(access);
    return check_unset_copies(access);
  }
  if (!allocation->host_may_use()) {
    if (!access.store && is_read_only(access.address)) return;
    found_device_pointer(*allocation, access);
  }
  check_fit(*allocation, access);
  trace().host_bytes_touched += access.bytes;
  const std::size_t offset = access.address - allocation->base;
  bool raced = false;
  if (access.strength != Strength::plain) {
    // The host may watch a flag that a running kernel raises.
    if (!access.store) order.acquire(access.address, true);
  } else if (!order.idle()) {
    const Conflict conflict = allocation->shadow.peek(order, offset, access.bytes, access.store);
    if (conflict) found_unfinished_work(*allocation, access, conflict);
    raced = static_cast<bool>(conflict);
  }
  if (access.store) return allocation->written.set(offset, access.bytes);
  if (raced || access.is_copy || allocation->written.all(offset, access.bytes)) return;
  if (is_poison(allocation->data() + offset, offset, access.bytes))
    found_unset(*allocation, access);
}

void count_and_profile(Allocation& allocation, const Access& access) {
  count_access(allocation, access.bytes, access.width, access.store);
  if (!running.profiling) return;
  if (!access.store) allocation.repeated_loads.add(access.address, access.bytes);
  profile_access(allocation, access.address, access.bytes, access.width, access.store,
                 access.caller);
}

// What follows `admit` and the counting.
void track_access(Allocation& allocation, const Access& access) {
  if (running.store_watched) inspect_watched_store();
  const std::size_t offset = access.address - allocation.base;
  const Stamp stamp = order.stamp(access.strength, site_of(access.caller));
  check_order(allocation, access.address, access.bytes, access.store, stamp);
  if (access.store) {
    allocation.written.set(offset, access.bytes);
    if (running.watch_stores) watch_for_undefined(access.address, access.bytes);
    return;
  }
  if (allocation.written.all(offset, access.bytes)) return;
  refresh_written(allocation, offset, access.bytes);
  // A copy of a struct takes its padding along, which is never written.
  if (access.is_copy ? allocation.written.none(offset, access.bytes)
                     : !allocation.written.all(offset, access.bytes)) {
    found_unset(allocation, access);
  }
}

}  // namespace

void refresh_written(Allocation& allocation, std::size_t offset, std::size_t bytes) {
  if (!allocation.host_may_use()) return;
  const std::size_t end = offset + bytes;
  while ((offset = allocation.written.first_unset(offset, end - offset)) < end) {
    const std::size_t word = offset / 4 * 4;
    const std::size_t count = std::min(word + 4, allocation.bytes()) - offset;
    if (!is_poison(allocation.data() + offset, offset, count))
      allocation.written.set(offset, count);
    offset = std::min(end, offset + count);
  }
}

Allocation* admit(const Access& access) {
  if (on_fiber_stack(access.address)) return nullptr;
  if (caller.side == Side::host) {
    if (in_arena(access.address) || host_is_watched_at(access.address)) check_host_access(access);
    return nullptr;
  }
  Allocation* const allocation = allocation_at(access.address);
  if (allocation == nullptr) {
    if (in_arena(access.address)) found_wild_address(access);
    if (!in_kernel()) return nullptr;
    if (!access.store && (is_built_in(access.address) || is_read_only(access.address) ||
                          is_shared_reference(access))) {
      return nullptr;
    }
    check_stray_pointer(access);
    found_wild_address(access);
  }
  if (!in_kernel()) open_serial_work();
  if (allocation->visit != caller.visit && !allocation->freed) {
    if (caller.side == Side::callback && !allocation->host_may_use()) {
      found_device_pointer(*allocation, access);
    }
    if (allocation->space == Space::shared) {
      if (!in_kernel()) found_device_pointer(*allocation, access);
      claim_shared(*allocation);
    } else if (!allocation->host_may_use() &&
               !may_reach(running.work->device, allocation->device)) {
      found_wrong_device(*allocation, access);
    }
    allocation->visit = caller.visit;
  }
  check_fit(*allocation, access);
  if (access.address % access.width != 0) found_misaligned(*allocation, access);
  if (access.store && allocation->space == Space::constant)
    found_constant_store(*allocation, access);
  return allocation;
}

void check_access(const Access& access) {
  const bool strong = access.strength != Strength::plain;
  if (strong && in_kernel() && !on_fiber_stack(access.address)) poll(access.address, access.store);
  Allocation* const allocation = admit(access);
  if (allocation == nullptr) return;
  count_and_profile(*allocation, access);
  running.changes += access.store;
  if (!strong) return track_access(*allocation, access);

  // A volatile store that follows a fence is a signal, just as an atomic is.
  Access signal = access;
  if (access.store && order.has_fenced()) signal.strength = Strength::atomic;
  track_access(*allocation, signal);
  const bool device_wide = allocation->space != Space::shared;
  if (access.store) {
    order.release(access.address, device_wide);
  } else {
    order.acquire(access.address, device_wide);
  }
}

void check_copy(const Access& to, const Access& from) {
  if (to.bytes == 0) return;
  Allocation* const source = admit(from);
  if (source != nullptr) {
    count_and_profile(*source, from);
    track_access(*source, from);
  }
  Allocation* const target = admit(to);
  if (target == nullptr) return;
  const std::size_t offset = source != nullptr ? from.address - source->base : 0;
  const bool has_gaps = source != nullptr && !source->written.all(offset, to.bytes) &&
                        !source->written.none(offset, to.bytes);
  count_and_profile(*target, to);
  ++running.changes;
  track_access(*target, to);
  if (has_gaps) target->written.copy(to.address - target->base, source->written, offset, to.bytes);
}

}  // namespace emu

cuemu::Space cuemu::space_of(const volatile void* address) {
  using namespace emu;
  if (on_fiber_stack(address_of(address))) return Space::local;
  const RuntimeLock lock;
  const Allocation* const allocation = allocation_at(address_of(address));
  return allocation != nullptr ? allocation->space : Space::host;
}
