// Atomics and fences. Only one CUDA thread runs at a time, so plain arithmetic is atomic.
#include <algorithm>
#include <cmath>
#include <cstring>
#include <optional>
#include <type_traits>

#include "tools/emulator/runtime/memory/access.hpp"
#include "tools/emulator/runtime/scheduler/output.hpp"
#include "tools/emulator/runtime/scheduler/undefined.hpp"

namespace emu {
namespace {

using cuemu::Atomic;

template <typename T>
bool same_bits(T a, T b) {
  return std::memcmp(&a, &b, sizeof a) == 0;  // NOLINT(bugprone-suspicious-memory-comparison)
}

template <typename T>
T updated_integer(Atomic operation, T old, T value) {
  using Unsigned = std::make_unsigned_t<T>;
  switch (operation) {
    case Atomic::add:
      return static_cast<Unsigned>(old) + static_cast<Unsigned>(value);
    case Atomic::subtract:
      return static_cast<Unsigned>(old) - static_cast<Unsigned>(value);
    case Atomic::increment:
      return old >= value ? 0 : old + 1;
    case Atomic::decrement:
      return old == 0 || old > value ? value : old - 1;
    case Atomic::bit_and:
      return old & value;
    case Atomic::bit_or:
      return old | value;
    default:
      return old ^ value;
  }
}

template <typename T>
T updated(Atomic operation, T old, T value, T expected) {
  switch (operation) {
    case Atomic::load:
      return old;
    case Atomic::exchange:
    case Atomic::store:
      return value;
    case Atomic::compare_exchange:
      return same_bits(old, expected) ? value : old;
    case Atomic::min:
      return std::min(old, value);
    case Atomic::max:
      return std::max(old, value);
    default:
      if constexpr (std::is_integral_v<T>) return updated_integer(operation, old, value);
      return operation == Atomic::subtract ? old - value : old + value;
  }
}

[[gnu::always_inline]] inline void check_atomic(std::uintptr_t address, std::size_t bytes,
                                                Atomic operation, cuemu::Scope scope, Pc from) {
  if (running.store_watched) inspect_watched_store();
  const bool store = operation != Atomic::load;
  const Strength strength =
      scope == cuemu::Scope::block ? Strength::block_atomic : Strength::atomic;
  const auto access = [&] { return Access{address, bytes, bytes, store, strength, from}; };
  Allocation* allocation = admitted(address, bytes, bytes);
  if (allocation == nullptr) allocation = admit(access());
  if (allocation == nullptr) return;

  const bool shared = allocation->space == Space::shared;
  ++running.counters.atomics[shared];
  allocation->traffic[0] += bytes;
  allocation->traffic[1] += store ? bytes : 0;
  const std::size_t offset = address - allocation->base;
  if (!allocation->written.all(offset, bytes)) [[unlikely]] {
    refresh_written(*allocation, offset, bytes);
    const bool reads = operation != Atomic::exchange && operation != Atomic::store;
    if (reads && !allocation->written.all(offset, bytes)) {
      found_unset(*allocation, access());
    }
    allocation->written.set(offset, bytes);
  }
  if (operation == Atomic::compare_exchange || operation == Atomic::min ||
      operation == Atomic::max) {
    if (const Stamp read = allocation->shadow.own_read(order, offset)) note_guess(read.site());
  }
  check_order(*allocation, address, bytes, store, order.stamp(strength, site_of(from)));
  if (shared && running.profiling) profile_access(*allocation, address, bytes, bytes, store, from);
  const bool device_wide = !shared && scope != cuemu::Scope::block;
  order.acquire(address, device_wide);
  if (store) order.release(address, device_wide);
}

}  // namespace
}  // namespace emu

template <typename T>
T cuemu::atomic(T* address, Atomic operation, T value, T expected, Scope scope) {
  using namespace emu;
  std::optional<RuntimeLock> host_threads_wait;
  if (!in_kernel()) host_threads_wait.emplace();
  check_atomic(address_of(address), sizeof(T), operation, scope, EMU_CALLER);
  const T old = *address;
  const T result = updated(operation, old, value, expected);
  const bool changes = !same_bits(old, result);
  if (changes) *address = result;
  if (in_kernel()) {
    running.changes += changes;
    running.thread->took_lock |=
        operation == Atomic::compare_exchange || operation == Atomic::exchange;
    if (running.watch_stores) check_for_undefined(&value, sizeof value);
    poll(address_of(address), changes);
  }
  return old;
}

#define EMU_ATOMIC(T)                                                                            \
  template __attribute__((visibility("default"))) T cuemu::atomic(std::add_pointer_t<T>, Atomic, \
                                                                  T, T, Scope);
EMU_ATOMIC(unsigned short)
EMU_ATOMIC(int)
EMU_ATOMIC(unsigned)
EMU_ATOMIC(long)
EMU_ATOMIC(unsigned long)
EMU_ATOMIC(long long)
EMU_ATOMIC(unsigned long long)
EMU_ATOMIC(float)
EMU_ATOMIC(double)

void cuemu::fence(Scope scope) {
  using namespace emu;
  if (!in_kernel()) return;
  order.fence(scope != Scope::block);
  keep_output_order();
}
