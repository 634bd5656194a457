#include "tools/emulator/runtime/memory/stray_pointers.hpp"

#include "tools/emulator/runtime/memory/names.hpp"
#include "tools/emulator/runtime/reports/findings.hpp"

namespace emu {
namespace {

// No address has these bits.
constexpr std::uintptr_t stray_tag = std::uintptr_t{0x57a9} << 48;
constexpr std::uintptr_t address_bits = (std::uintptr_t{1} << 48) - 1;

bool is_stray(std::uintptr_t address) {
  if (in_kernel() && on_fiber_stack(address)) return true;
  const Allocation* const allocation = allocation_at(address);
  if (allocation == nullptr || address < allocation->base || address > allocation->end)
    return false;
  return in_kernel() ? allocation->space == Space::shared
                     : !allocation->address_known && caller.side == Side::host;
}

}  // namespace

void disarm_stray_pointers(std::span<std::uintptr_t> arguments) {
  for (std::uintptr_t& word : arguments) {
    if (is_stray(word)) word |= stray_tag;
  }
}

void check_stray_pointer(const Access& access) {
  if ((access.address & ~address_bits) != stray_tag) return;
  const Allocation* const allocation = allocation_at(access.address & address_bits);
  const Stack& launch = running.work->stack;
  Finding finding;
  if (allocation != nullptr && allocation->origin == Origin::variable) {
    finding = finding_at(
        launch, Kind::host_pointer,
        fmt::format("the host passes the address of the device variable {}", name_of(*allocation)),
        "On the host that name stands for a placeholder in host memory. Use the variable by name "
        "in the kernel, or ask cudaGetSymbolAddress.");
  } else {
    finding = finding_at(
        launch, Kind::child_pointer,
        fmt::format("this launch of {} passes a pointer to {}", running.work->name,
                    allocation != nullptr ? in_space(name_of(*allocation), Space::shared)
                                          : "a local variable"),
        "That memory is private to its block or thread, and may be gone when the child runs. Pass "
        "the value, or a pointer to global memory.");
  }
  add_related(finding, current_stack(), running_name() + " uses it here");
  fatal(finding);
}

}  // namespace emu
