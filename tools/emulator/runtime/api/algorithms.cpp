// The brackets that the emulator's Thrust puts around each algorithm.
#include <optional>
#include <string>

#include "tools/emulator/runtime/api/streams.hpp"
#include "tools/emulator/runtime/memory/names.hpp"
#include "tools/emulator/runtime/reports/findings.hpp"

using namespace emu;

namespace {

// The algorithms that a host thread is in. One on the host may call one on the device.
constexpr std::size_t deepest = 8;
thread_local std::array<const char*, deepest> names;
thread_local std::size_t depth = 0;
thread_local std::size_t device_depth = 0;  // at which the outermost on the device began
std::optional<SerialScope> device_scope;

}  // namespace

void cuemu::begin_algorithm(const char* name, bool on_device, CUstream_st* stream) {
  if (in_kernel()) return;
  names[depth++ % deepest] = name;
  if (device_depth != 0 || (!on_device && depth > 1)) return;
  const RuntimeLock lock;
  trace_algorithm(name, location_of(current_stack()), on_device);
  if (!on_device) return;
  device_depth = depth;
  device_scope.emplace(Side::algorithm, stream, name);
}

void cuemu::end_algorithm(bool wait) {
  if (in_kernel() || depth-- != device_depth) return;
  const RuntimeLock lock;
  device_depth = 0;
  CUstream_st* const stream = serial_scope()->stream();
  device_scope.reset();
  if (wait) wait_for_stream(stream);
}

void cuemu::check_pointer(const volatile void* address, const char* role) {
  if (in_kernel() || depth == 0) return;
  const RuntimeLock lock;
  const char* const name = names[(depth - 1) % deepest];
  const Allocation* const allocation = allocation_at(address_of(address));
  if (device_depth == 0 && allocation != nullptr && !allocation->host_may_use()) {
    fatal(
        finding_here(Kind::device_pointer,
                     fmt::format("thrust::{} runs on the host, and its {} lies in {} ({})", name,
                                 role, name_of(allocation->space), name_of(*allocation)),
                     "Thrust takes a plain pointer for a host pointer. Pass thrust::device as the "
                     "first argument, or wrap the pointer in thrust::device_ptr."));
  }
  // Only for the algorithm that the program called: those inside it may use temporaries.
  if (depth == device_depth && allocation == nullptr) {
    fatal(finding_here(
        Kind::host_pointer,
        fmt::format("thrust::{} runs on the device, and its {} is host memory", name, role),
        "Copy the data to a thrust::device_vector first, or pass thrust::host."));
  }
}

bool cuemu::in_different_buffers(const volatile void* one, const volatile void* other) {
  const RuntimeLock lock;
  const Allocation* const first = allocation_at(address_of(one));
  const Allocation* const second = allocation_at(address_of(other));
  return first != nullptr && second != nullptr && first != second;
}
