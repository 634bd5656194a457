// Findings about accesses that are out of bounds, misaligned or in the wrong address space.
#include "tools/base/text.hpp"
#include "tools/emulator/runtime/api/streams.hpp"
#include "tools/emulator/runtime/memory/access_findings.hpp"
#include "tools/emulator/runtime/memory/names.hpp"
#include "tools/emulator/runtime/memory/variables.hpp"
#include "tools/emulator/runtime/reports/arithmetic.hpp"
#include "tools/emulator/runtime/reports/findings.hpp"
#include "tools/emulator/runtime/scheduler/fibers.hpp"

namespace emu {
namespace {

constexpr const char* shared_index_hint =
    "Every block has its own array: is the index one within the block, and the array large enough?";

std::string_view quoted_at(std::string_view text, std::size_t quote) {
  return text.substr(quote + 1, text.find('\'', quote + 1) - quote - 1);
}

// The rewrite calls the type of a shared variable "cuemu_type_17_tile".
std::string_view shared_variable_in(std::string_view type) {
  constexpr std::string_view prefix = "cuemu_type_";
  const std::size_t at = type.find(prefix);
  return at == std::string_view::npos ? "" : type.substr(type.find('_', at + prefix.size()) + 1);
}

// "Thread 3 of block 0 writes"
std::string who_does(const Access& access) {
  return fmt::format("{} {}", capitalised(running_name()), access.store ? "writes" : "reads");
}

std::string_view action(const Access& access) {
  return access.store ? "write to" : "read of";
}

// The size of one element, as far as this access shows it.
std::size_t unit(const Access& access) {
  return access.is_copy && access.width > 1 ? access.bytes : access.width;
}

[[noreturn]] void fail(const Allocation& allocation, Kind kind, std::string message,
                       std::string detail) {
  Finding finding = finding_here(kind, std::move(message), std::move(detail));
  add_related(finding, allocation.allocated_at, "allocated here");
  add_related(finding, allocation.freed_at, "freed here");
  fatal(finding);
}

std::string likely_cause(const Allocation& allocation, const Access& access) {
  if (is_dynamic_shared(allocation)) {
    return fmt::format("Its size is the launch's third argument, which counts bytes and is {}.",
                       allocation.bytes());
  }
  // With no line of the user's on the stack, the access is Thrust's own.
  if (serial_scope() != nullptr && (!in_kernel() || current_stack().empty())) {
    return "Thrust does not grow or check a range: each must have room for all of the input.";
  }
  if (access.address < allocation.first) return "Is the index guarded at the lower edge too?";
  if (allocation.space == Space::shared) return shared_index_hint;
  if (allocation.origin == Origin::api && (allocation.end - allocation.first) % access.width != 0) {
    return "Was its size given in elements, where bytes are wanted?";
  }
  if (!in_kernel()) return "Check the count against the size of the buffer.";
  return "Check the guard on the index, the stride, and that the buffer's size was given in bytes.";
}

}  // namespace

void found_out_of_bounds(const Allocation& allocation, const Access& access) {
  const bool before = access.address < allocation.first;
  const std::uintptr_t outside = before ? access.address : std::max(access.address, allocation.end);
  const std::size_t size = element_bytes(allocation, unit(access));
  const std::string message = fmt::format("out-of-bounds {} {}", action(access),
                                          place_name(allocation, outside, unit(access)));
  blame_overflow(message);
  fail(allocation, Kind::out_of_bounds, message,
       fmt::format("{} {} of {}, which holds {} of {}. {}", who_does(access),
                   before ? "before the start" : "past the end", name_of(allocation),
                   base::counted((allocation.end - allocation.first) / size, "element"),
                   base::counted(size, "byte"), likely_cause(allocation, access)));
}

void found_wild_address(const Access& access) {
  const auto out_of_bounds = [&](std::string_view place, std::string_view why) {
    const std::string message = fmt::format("{} {}", action(access), place);
    blame_overflow(message);
    fatal(finding_here(Kind::out_of_bounds, message, fmt::format("{} {}", who_does(access), why)));
  };
  if (access.address < std::size_t{1} << 32) {
    out_of_bounds("memory through a null pointer",
                  "through a pointer that was never given a buffer. Did its allocation fail?");
  }
  if (in_arena(access.address) || access.address >> 47 != 0) {
    out_of_bounds("an address far outside every buffer",
                  "where no buffer lies. The index may have overflowed, or the index or pointer "
                  "may never have been set.");
  }
  if (on_any_fiber_stack(access.address)) {
    out_of_bounds("another thread's local memory",
                  "a variable that is private to another thread. Use shared or global memory.");
  }
  if (const Allocation* const near = adopted_near(access.address, 64);
      near != nullptr && near->origin == Origin::variable && near->visit != 0) {
    found_out_of_bounds(*near, access);
  }
  const bool on_stack = host_stack().holds(access.address);
  Finding finding = finding_here(
      Kind::host_pointer, fmt::format("{} host memory in a kernel", action(access)),
      fmt::format(
          "{} {}, which the GPU cannot reach. Allocate with cudaMalloc, copy the data "
          "there and pass that pointer. Pointers inside a struct, and references, count too.",
          who_does(access), on_stack ? "a local variable of the host" : "the host's memory"));
  if (running.work != nullptr) add_related(finding, running.work->stack, "launched here");
  fatal(finding);
}

void found_use_after_free(const Allocation& allocation, const Access& access) {
  fail(allocation, Kind::use_after_free,
       fmt::format("{} {} after it was freed", action(access),
                   element_name(allocation, access.address, unit(access))),
       fmt::format("{} memory that the program has given back. Free a buffer after its last use.",
                   who_does(access)));
}

void found_misaligned(const Allocation& allocation, const Access& access) {
  fail(allocation, Kind::misaligned,
       fmt::format("misaligned {}-byte {} {}", access.width, action(access),
                   place_name(allocation, access.address, 1)),
       fmt::format("{} at an address that is {} past a multiple of {}. A GPU needs every access "
                   "aligned to its own width: handle the first few elements one by one, or put "
                   "the widest type first.",
                   who_does(access), base::counted(access.address % access.width, "byte"),
                   access.width));
}

void found_device_pointer(const Allocation& allocation, const Access& access) {
  const bool variable = allocation.origin == Origin::variable;
  fail(allocation, Kind::device_pointer,
       fmt::format("the host {} {}", access.store ? "writes" : "reads",
                   place_name(allocation, access.address, unit(access))),
       fmt::format("Only kernels can use the device's memory. Copy it with {}.",
                   !variable      ? "cudaMemcpy"
                   : access.store ? "cudaMemcpyToSymbol"
                                  : "cudaMemcpyFromSymbol"));
}

void found_wrong_device(const Allocation& allocation, const Access& access) {
  fail(allocation, Kind::wrong_device,
       fmt::format("{} {}, which is on device {}, from device {}", action(access),
                   element_name(allocation, access.address, unit(access)), allocation.device,
                   running.work->device),
       fmt::format("{} another device's memory. Call cudaSetDevice({}) before the launch, or "
                   "enable peer access.",
                   who_does(access), allocation.device));
}

void found_constant_store(const Allocation& allocation, const Access& access) {
  fail(allocation, Kind::out_of_bounds,
       "write to " + place_name(allocation, access.address, unit(access)),
       fmt::format("{} memory that kernels can only read. Set it with cudaMemcpyToSymbol.",
                   who_does(access)));
}

// The compiler checks indices into arrays of known size, which catches local arrays and single
// rows.
struct ArrayCheck {
  struct Type {
    std::uint16_t kind, traits;  // the lowest bit of the traits says signed, the others the width
    char name[1];
  };
  const char* file;
  std::uint32_t line, column;
  const Type *array, *index;
};

EMU_EXPORT void __ubsan_handle_out_of_bounds(const ArrayCheck* check, std::uintptr_t value) {
  // Host code is not the emulator's business, and some of it indexes past an array on purpose.
  if (!in_kernel()) return;
  const unsigned spare_bits = 64 - std::min(64U, 1U << (check->index->traits >> 1));
  auto index = static_cast<std::int64_t>(value);
  if ((check->index->traits & 1) != 0) index = index << spare_bits >> spare_bits;
  // The name reads "'int[64]'", or "'ALIAS' (aka 'int[64]')".
  const std::string_view name = &check->array->name[0];
  const std::string_view type = quoted_at(name, name.rfind('\'', name.size() - 3));
  const std::string_view variable = shared_variable_in(quoted_at(name, 0));
  const std::string message =
      variable.empty()
          ? fmt::format("index {} is out of bounds for an array of type {}", index, type)
          : fmt::format("out-of-bounds access to {}[{}] in shared memory", variable, index);
  blame_overflow(message);
  fatal(finding_here(
      Kind::out_of_bounds, message,
      fmt::format(
          "{} goes {} of {}. {}", capitalised(running_name()),
          index < 0 ? "before the start" : "past the end",
          variable.empty() ? "the array" : fmt::format("{}, whose type is {}", variable, type),
          variable.empty() || index < 0 ? "Check the limits of the index." : shared_index_hint)));
}

}  // namespace emu
