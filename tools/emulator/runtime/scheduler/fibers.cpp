#include "tools/emulator/runtime/scheduler/fibers.hpp"

#include <sys/mman.h>

#include <algorithm>
#include <vector>

#include "tools/emulator/runtime/reports/findings.hpp"

namespace emu {
namespace {

constexpr std::size_t guard_bytes = 64 << 10;

std::vector<Fiber*> all_fibers, idle_fibers;

// Boost is handed a stack that is already there, and is never freed.
struct KeptStack {
  void deallocate(boost::context::stack_context&) {}
};

[[gnu::noinline]] Fiber& new_fiber(void (*work)(Fiber&)) {
  void* const mapping = mmap(nullptr, guard_bytes + fiber_stack_bytes, PROT_READ | PROT_WRITE,
                             MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | MAP_STACK, -1, 0);
  if (mapping == MAP_FAILED || mprotect(mapping, guard_bytes, PROT_NONE) != 0) {
    fatal(finding_here(Kind::too_large, "the emulator cannot get a stack for every waiting thread",
                       "Use fewer threads, or raise the limit that \"ulimit -v\" shows."));
  }
  Fiber& fiber = *all_fibers.emplace_back(new Fiber);
  fiber.stack = address_of(mapping) + guard_bytes;
  // Stacks that all ended at one offset would compete for the same few lines of the cache.
  const std::size_t bytes = fiber_stack_bytes - all_fibers.size() % 251 * 256;
  const boost::context::preallocated top(reinterpret_cast<void*>(fiber.stack + bytes), bytes, {});
  fiber.context = {std::allocator_arg, top, KeptStack(), [work, &fiber](boost::context::fiber&&) {
                     work(fiber);
                     return boost::context::fiber();
                   }};
  return fiber;
}

}  // namespace

Fiber& take_fiber(void (*work)(Fiber&)) {
  if (idle_fibers.empty()) return new_fiber(work);
  Fiber& fiber = *idle_fibers.back();
  idle_fibers.pop_back();
  return fiber;
}

void give_back(Fiber& fiber) {
  idle_fibers.push_back(&fiber);
}

bool on_any_fiber_stack(std::uintptr_t address) {
  return std::any_of(all_fibers.begin(), all_fibers.end(), [&](const Fiber* fiber) {
    return address - fiber->stack < fiber_stack_bytes;
  });
}

bool in_stack_guard(std::uintptr_t address) {
  return running.stack - address <= guard_bytes;
}

}  // namespace emu
