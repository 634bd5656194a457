// Stacks for CUDA threads, and switching between them.
#pragma once

#include <cstdint>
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

// Going through resume_with keeps calls and returns paired, so the processor predicts them.
[[gnu::always_inline]] inline void switch_fiber(Fiber& from, Fiber& to) {
  running.stack = to.stack;
  std::move(to.context).resume_with([&from](boost::context::fiber&& suspended) {
    from.context = std::move(suspended);
    return boost::context::fiber();
  });
}

}  // namespace emu
