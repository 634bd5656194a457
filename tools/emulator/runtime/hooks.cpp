// What the instrumentation in user code calls, under the names of the sanitizers that it was made
// for. These run for every load, store and basic block, so the usual case comes first.
#include <cstring>

#include "tools/emulator/runtime/memory/access.hpp"
#include "tools/emulator/runtime/reports/process.hpp"
#include "tools/emulator/runtime/scheduler/limits.hpp"

namespace emu {
namespace {

// Neither in the arena, nor anything else that needs a look.
[[gnu::always_inline]] inline bool is_private(std::uintptr_t address) {
  return on_fiber_stack(address) ||
         (!in_arena(address) && !in_kernel() && !host_is_watched_at(address));
}

[[gnu::noinline]] void unusual_access(std::uintptr_t address, std::size_t bytes, std::size_t width,
                                      bool store, Strength strength, Pc from) {
  check_access({address, bytes, width, store, strength, from});
}

template <std::size_t bytes, bool store>
[[gnu::noinline]] void plain_access(std::uintptr_t address, Pc from) {
  Allocation* const allocation = admitted(address, bytes, bytes);
  const bool usual = allocation != nullptr &&
                     !(running.profiling | running.store_watched | running.watch_stores) &&
                     (store || allocation->written.all(address - allocation->base, bytes));
  if (!usual) [[unlikely]]
    return unusual_access(address, bytes, bytes, store, Strength::plain, from);
  count_access(*allocation, bytes, bytes, store);
  check_order(*allocation, address, bytes, store, order.stamp(Strength::plain, site_of(from)));
  if (store) {
    allocation->written.set(address - allocation->base, bytes);
    ++running.changes;
  }
}

template <std::size_t bytes, bool store>
[[gnu::always_inline]] inline void hook(const void* pointer, Pc from) {
  if (!is_private(address_of(pointer))) plain_access<bytes, store>(address_of(pointer), from);
}

[[gnu::noinline]] void checked_copy(void* to, const void* from, std::size_t bytes,
                                    std::size_t alignment, Pc caller) {
  const std::size_t width = std::min<std::size_t>(alignment, 1U << std::countr_zero(bytes | 16));
  check_copy({address_of(to), bytes, width, true, Strength::plain, caller, true},
             {address_of(from), bytes, width, false, Strength::plain, caller, true});
  std::memmove(to, from, bytes);
}

[[gnu::always_inline]] inline void copy(void* to, const void* from, std::size_t bytes,
                                        std::size_t alignment, Pc caller) {
  if (!is_private(address_of(to)) || !is_private(address_of(from))) {
    return checked_copy(to, from, bytes, alignment, caller);
  }
  // Small structs are copied all the time at -O0.
  if (bytes == 8) {
    std::memmove(to, from, 8);
  } else if (bytes == 16) {
    std::memmove(to, from, 16);
  } else {
    std::memmove(to, from, bytes);
  }
}

void* fill(void* to, int byte, std::size_t bytes, Pc caller) {
  if (bytes != 0 && !is_private(address_of(to))) {
    unusual_access(address_of(to), bytes, 1, true, Strength::plain, caller);
  }
  return std::memset(to, byte, bytes);
}

}  // namespace

#define EMU_ACCESS_HOOKS(verb, store, bytes)                                                    \
  EMU_EXPORT void __tsan_##verb##bytes(const void* at) {                                        \
    hook<bytes, store>(at, EMU_CALLER);                                                         \
  }                                                                                             \
  EMU_EXPORT void __tsan_unaligned_##verb##bytes(const void* at) {                              \
    unusual_access(address_of(at), bytes, 1, store, Strength::plain, EMU_CALLER);               \
  }                                                                                             \
  EMU_EXPORT void __tsan_volatile_##verb##bytes(const void* at) {                               \
    unusual_access(address_of(at), bytes, bytes, store, Strength::volatile_access, EMU_CALLER); \
  }                                                                                             \
  EMU_EXPORT void __tsan_unaligned_volatile_##verb##bytes(const void* at) {                     \
    unusual_access(address_of(at), bytes, 1, store, Strength::volatile_access, EMU_CALLER);     \
  }
#define EMU_HOOKS(bytes) EMU_ACCESS_HOOKS(read, false, bytes) EMU_ACCESS_HOOKS(write, true, bytes)
EMU_HOOKS(1)
EMU_HOOKS(2)
EMU_HOOKS(4)
EMU_HOOKS(8)
EMU_HOOKS(16)

EMU_EXPORT void __tsan_vptr_read(const void* at) {
  hook<sizeof(void*), false>(at, EMU_CALLER);
}

EMU_EXPORT void __tsan_vptr_update(const void* at, const void*) {
  hook<sizeof(void*), true>(at, EMU_CALLER);
}

EMU_EXPORT void __tsan_init() {
  start_module(EMU_CALLER);
}

EMU_EXPORT void __tsan_ignore_thread_begin() {}
EMU_EXPORT void __tsan_ignore_thread_end() {}

EMU_EXPORT void __sanitizer_cov_trace_pc() {
  if (--caller.steps_left < 0) [[unlikely]]
    look_up(EMU_CALLER);
}

#define EMU_COPY_HOOK(name)                                              \
  EMU_EXPORT void* name(void* to, const void* from, std::size_t bytes) { \
    copy(to, from, bytes, 1, EMU_CALLER);                                \
    return to;                                                           \
  }
EMU_COPY_HOOK(__tsan_memcpy)
EMU_COPY_HOOK(__tsan_memmove)
EMU_COPY_HOOK(__wrap_memcpy)
EMU_COPY_HOOK(__wrap_memmove)

EMU_EXPORT void* __tsan_memset(void* to, int byte, std::size_t bytes) {
  return fill(to, byte, bytes, EMU_CALLER);
}

EMU_EXPORT void* __wrap_memset(void* to, int byte, std::size_t bytes) {
  return fill(to, byte, bytes, EMU_CALLER);
}

}  // namespace emu

void cuemu::cuemu_copy(void* to, const void* from, size_t bytes, size_t alignment) {
  emu::copy(to, from, bytes, alignment, EMU_CALLER);
}
