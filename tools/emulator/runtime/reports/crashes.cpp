#include "tools/emulator/runtime/reports/crashes.hpp"

#include <csignal>
#include <memory>
#include <utility>

#include "tools/emulator/runtime/memory/names.hpp"
#include "tools/emulator/runtime/reports/findings.hpp"
#include "tools/emulator/runtime/scheduler/fibers.hpp"

namespace emu {
namespace {

constexpr std::size_t signal_stack_bytes = 512 << 10;

bool is_stack_overflow(std::uintptr_t address) {
  constexpr std::uintptr_t reach = 1 << 20;
  return in_kernel() ? in_stack_guard(address) : address - (host_stack().begin - reach) < 2 * reach;
}

Finding describe(int signal, std::uintptr_t address) {
  Stack stack = with_launch(interrupted_stack());
  const std::string who = capitalised(running_name());
  const auto finding = [&](Kind kind, std::string message, std::string_view detail) {
    return finding_at(stack, kind, std::move(message), fmt::format("{} {}", who, detail));
  };
  if (signal == SIGFPE) {
    return finding(Kind::arithmetic, "integer division by zero",
                   in_kernel() ? "divides by zero. A GPU carries on with a meaningless result."
                               : "divides by zero.");
  }
  if (signal == SIGABRT) {
    return finding(Kind::crash, "the program aborted",
                   "called abort, threw an exception that nothing caught, or damaged the heap.");
  }
  if (signal == SIGILL) {
    return finding(Kind::crash, "the program ran into a trap",
                   "may have reached the end of a function without returning its value.");
  }
  if (is_stack_overflow(address)) {
    // In a recursion, blame the call and not wherever the stack happened to end.
    if (stack.size() > 16) stack.erase(stack.begin());
    return finding(Kind::crash, "stack overflow",
                   "has run out of stack. Does a recursion never end, or is a local array huge?");
  }
  return finding(Kind::crash, "segmentation fault",
                 address < 1 << 16 ? "uses a null pointer."
                                   : "uses memory that the program does not have. Check the "
                                     "indices, and that every pointer was set.");
}

// Not safe in a signal handler by the letter, but the process is lost anyway.
void on_crash(int signal, siginfo_t* details, void*) {
  fatal(describe(signal, address_of(details->si_addr)));
}

}  // namespace

void prepare_host_thread() {
  struct SignalStack {
    std::unique_ptr<char[]> memory{new char[signal_stack_bytes]};

    SignalStack() { use({memory.get(), 0, signal_stack_bytes}); }
    ~SignalStack() { use({nullptr, SS_DISABLE, 0}); }
    static void use(const stack_t& stack) { sigaltstack(&stack, nullptr); }
  };
  thread_local const SignalStack stack;
  host_stack();
}

void catch_crashes() {
  prepare_host_thread();
  struct sigaction action{};
  action.sa_sigaction = on_crash;
  action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESETHAND;
  for (const int signal : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT}) {
    sigaction(signal, &action, nullptr);
  }
}

EMU_EXPORT void __wrap___assert_fail(const char* condition, const char*, unsigned, const char*) {
  const RuntimeLock lock;
  fatal(finding_here(Kind::assertion, fmt::format("assertion failed: {}", condition),
                     fmt::format("{} finds it false.", capitalised(running_name()))));
}

}  // namespace emu

void cuemu::trap() {
  using namespace emu;
  fatal(finding_here(Kind::crash, "the kernel calls __trap",
                     fmt::format("{} stops the whole grid.", capitalised(running_name()))));
}
