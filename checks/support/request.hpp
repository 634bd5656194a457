// What the checker asks of the process that runs the student's code. Both see it in shared memory.
// That process is a fork of the checker, so a function has the same address in both.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace check {

enum class Space { device, host, pinned };

// One allocation: `lead` guard bytes, the buffer, and guard bytes up to `total`.
struct Allocation {
  std::array<char, 32> name{};
  Space space = Space::device;
  bool unset = false;  // an output, which must not be read before it is written
  std::size_t element_bytes = 1;
  std::size_t lead = 0, bytes = 0, total = 0;
  std::byte* image = nullptr;  // its contents before the call, and then after it
};

// An argument or a result, by value.
struct alignas(16) Value {
  std::array<std::byte, 128> bytes{};
  int allocation = -1;  // if not negative, the value is the address of that allocation's buffer
};

// What the emulator pretends to be; 0 leaves the default.
struct Machine {
  int devices = 0;
  int mebibytes = 0;  // of memory on each device
};

// How the emulator runs one call.
struct TrialOptions {
  bool profile = false;                    // also count sectors, bank conflicts and idle lanes
  bool blocks_in_series = false;           // one at a time, from the last to the first
  std::uint64_t step_limit = 150'000'000;  // basic blocks; more is taken for an endless loop
};

struct Request {
  std::array<char, 64> function{};
  // Casts the function to its type, and calls it.
  void (*invoke)(void* function, const Value* arguments, Value& result) = nullptr;
  std::array<Value, 16> arguments;
  Value result;
  std::array<Allocation, 12> allocations;
  std::size_t allocation_count = 0;
  TrialOptions options;
  Machine machine;
};

// How long one call may compute. The emulator's step limit ends most endless loops much sooner.
constexpr int cpu_seconds_per_call = 15;

// The child's side: loads the student's library, and answers each byte on `commands` by carrying
// out the request and sending one back on `replies`. What goes wrong is written to `report`.
[[noreturn]] void serve(Request& request, int commands, int replies, int report);

}  // namespace check
