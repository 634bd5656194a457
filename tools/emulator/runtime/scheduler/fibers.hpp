// Stacks for CUDA threads, and switching between them.
#pragma once

#include <cstdint>
#include <cstring>
#include <utility>

#include <boost/context/fiber.hpp>

#include "tools/emulator/runtime/running.hpp"

namespace emu {

struct Fiber {
  boost::context::fiber context;                 // empty while it runs
  std::uintptr_t stack = 0 - fiber_stack_bytes;  // the lowest address
};

// An idle fiber. A new one starts in `work`, which never returns: fibers live for ever.
Fiber& take_fiber(void (*work)(Fiber& self));
void give_back(Fiber& fiber);

bool on_any_fiber_stack(std::uintptr_t address);
bool in_stack_guard(std::uintptr_t address);  // just below the running fiber's stack

// Starts to fetch the frames that the fiber will return through. A block's stacks together are too
// many for the nearest cache.
inline void prefetch_stack(const Fiber& fiber) {
  const char* saved = nullptr;
  std::memcpy(static_cast<void*>(&saved), static_cast<const void*>(&fiber.context), sizeof saved);
  for (int line = 0; line < 5; ++line) __builtin_prefetch(saved + 64 * line, 1);
}

// Going through resume_with keeps calls and returns paired, so the processor predicts them.
[[gnu::always_inline]] inline void switch_fiber(Fiber& from, Fiber& to) {
  running.stack = to.stack;
  std::move(to.context).resume_with([&from](boost::context::fiber&& suspended) {
    from.context = std::move(suspended);
    return boost::context::fiber();
  });
}

}  // namespace emu
