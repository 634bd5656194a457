#include "tools/emulator/runtime/api/copies.hpp"

#include <cstring>
#include <utility>

#include "tools/emulator/runtime/api/streams.hpp"
#include "tools/emulator/runtime/memory/access.hpp"
#include "tools/emulator/runtime/memory/heap.hpp"
#include "tools/emulator/runtime/memory/names.hpp"
#include "tools/emulator/runtime/reports/findings.hpp"

namespace emu {
namespace {

// The source or the destination.
struct End {
  End(Rows where, bool is_destination)
      : rows(where), stores(is_destination), allocation(allocation_at(address_of(rows.first))) {
    if (allocation != nullptr && !allocation->address_known && !rows.is_symbol && !in_kernel()) {
      variable = std::exchange(allocation, nullptr);
    }
  }

  std::uintptr_t row(std::size_t y, std::size_t z) const {
    return address_of(rows.first) + z * rows.slice_pitch + y * rows.pitch;
  }
  std::string_view role() const { return stores ? "destination" : "source"; }
  bool on_device() const { return allocation != nullptr && allocation->space != Space::pinned; }
  bool only_on_device() const { return allocation != nullptr && !allocation->host_may_use(); }
  bool is_pinned() const { return allocation != nullptr && allocation->space == Space::pinned; }

  Rows rows;
  bool stores;
  Allocation* allocation;                // null for ordinary host memory
  const Allocation* variable = nullptr;  // whose stand-in on the host this is
};

bool is_empty(cudaExtent extent) {
  return extent.width == 0 || extent.height == 0 || extent.depth == 0;
}

template <typename Visit>
void for_rows(cudaExtent extent, Visit visit) {
  for (std::size_t z = 0; z < extent.depth; ++z) {
    for (std::size_t y = 0; y < extent.height; ++y) visit(y, z);
  }
}

std::size_t span_of(const End& end, cudaExtent extent) {
  return end.row(extent.height - 1, extent.depth - 1) - end.row(0, 0) + extent.width;
}

// The real runtime cannot see this mistake, and overruns the block.
void check_host_block(const ApiCall& call, const End& end, cudaExtent extent) {
  const std::optional<std::size_t> bytes = host_block_bytes(end.rows.first);
  if (!bytes || span_of(end, extent) <= *bytes) return;
  fatal(finding_here(
      Kind::out_of_bounds,
      fmt::format("{} runs past the end of its {} on the host", call.name(), end.role()),
      fmt::format("It copies {} bytes, and the host's buffer holds {}. Are both sizes "
                  "in bytes?",
                  span_of(end, extent), *bytes)));
}

cudaError_t check_end(const ApiCall& call, const End& end, cudaExtent extent, bool needs_device) {
  if (extent.height > 1 && extent.width > end.rows.pitch) {
    return call.invalid(fmt::format("a row of {} bytes is wider than the {}'s pitch of {}",
                                    extent.width, end.role(), end.rows.pitch),
                        cudaErrorInvalidPitchValue);
  }
  if (end.rows.first == nullptr) return call.invalid(fmt::format("its {} is null", end.role()));
  const auto fail = [&](Kind kind, const std::string& problem, const std::string& detail) {
    return call.fail(cudaErrorInvalidValue, kind, problem, detail);
  };
  if (end.variable != nullptr) {
    return fail(Kind::host_pointer,
                fmt::format("its {} is the device variable {}", end.role(), name_of(*end.variable)),
                "The host cannot take such a variable's address: use cudaMemcpyToSymbol, "
                "cudaMemcpyFromSymbol or cudaGetSymbolAddress.");
  }
  if (end.allocation == nullptr) {
    if (!needs_device && !in_kernel()) return cudaSuccess;
    return fail(Kind::host_pointer, fmt::format("its {} is not device memory", end.role()),
                "Pass the pointer that cudaMalloc gave, not its address or a host pointer.");
  }
  const Allocation& allocation = *end.allocation;
  if (allocation.freed) {
    return fail(Kind::use_after_free,
                fmt::format("its {}, {}, has been freed", end.role(), name_of(allocation)), "");
  }
  if (allocation.holds(end.row(0, 0), span_of(end, extent))) return cudaSuccess;
  return fail(
      Kind::out_of_bounds, fmt::format("it runs past the end of {}", name_of(allocation)),
      fmt::format("It takes {} bytes from offset {}, and the buffer holds {}. Are both sizes "
                  "in bytes?",
                  span_of(end, extent), static_cast<std::int64_t>(end.row(0, 0) - allocation.base),
                  allocation.bytes()));
}

cudaError_t check_ends(const ApiCall& call, const End& to, const End& from, cudaExtent extent,
                       cudaMemcpyKind kind) {
  const bool up = kind == cudaMemcpyHostToDevice, down = kind == cudaMemcpyDeviceToHost;
  const End& device_end = up ? to : from;
  const End& host_end = up ? from : to;
  if ((up || down) && device_end.allocation == nullptr && host_end.only_on_device()) {
    return call.fail(cudaErrorInvalidValue, Kind::api_error, "the copy is the wrong way round",
                     fmt::format("Its direction says {}, but its {} is the one on the device. The "
                                 "destination comes first.",
                                 up ? "host to device" : "device to host", host_end.role()));
  }
  const bool both = kind == cudaMemcpyDeviceToDevice;
  if (const cudaError_t status = check_end(call, to, extent, up || both)) return status;
  if (const cudaError_t status = check_end(call, from, extent, down || both)) return status;
  for (const End* end : {&to, &from}) check_host_block(call, *end, extent);
  return cudaSuccess;
}

void check_row(const End& end, std::uintptr_t row, std::size_t bytes) {
  if (end.allocation == nullptr) return;
  check_order(*end.allocation, row, bytes, end.stores, order.stamp(Strength::plain, 0));
}

void copy_row(const End& to, std::uintptr_t target, const End& from, std::uintptr_t source,
              std::size_t bytes, bool is_only_row) {
  check_row(from, source, bytes);
  check_row(to, target, bytes);
  const std::size_t offset = from.allocation != nullptr ? source - from.allocation->base : 0;
  if (from.allocation != nullptr) refresh_written(*from.allocation, offset, bytes);
  if (to.allocation != nullptr && from.allocation != nullptr) {
    to.allocation->written.copy(target - to.allocation->base, from.allocation->written, offset,
                                bytes);
  } else if (to.allocation != nullptr) {
    to.allocation->written.set(target - to.allocation->base, bytes);
  } else if (from.allocation != nullptr && is_only_row) {
    note_copy_to_host(target, *from.allocation, offset, bytes);
  }
  std::memmove(reinterpret_cast<void*>(target), reinterpret_cast<const void*>(source), bytes);
}

void add_to_trace(const End& to, const End& from, cudaExtent extent, Queue queue) {
  const Direction inwards = from.on_device() ? Direction::on_device : Direction::to_device;
  const Direction outwards = from.on_device() ? Direction::to_host : Direction::on_host;
  const int stream =
      in_kernel() ? running.work->stream : find_stream(queue.value_or(nullptr))->number;
  trace_copy({location_of(current_stack()), to.on_device() ? inwards : outwards, stream,
              queue.has_value(), to.is_pinned() || from.is_pinned(), 1,
              extent.width * extent.height * extent.depth});
}

}  // namespace

cudaError_t copy(const ApiCall& call, Rows to_rows, Rows from_rows, cudaExtent extent,
                 cudaMemcpyKind kind, Queue queue) {
  if (kind < cudaMemcpyHostToHost || kind > cudaMemcpyDefault) {
    return call.invalid("its direction is unknown", cudaErrorInvalidMemcpyDirection);
  }
  if (is_empty(extent)) return cudaSuccess;
  const End to(to_rows, true), from(from_rows, false);
  if (const cudaError_t status = check_ends(call, to, from, extent, kind)) return status;

  // A plain copy that uses another device's memory takes its turn with all work on both.
  const int here = current_device();
  const int target = to.only_on_device() ? to.allocation->device : here;
  const int source = from.only_on_device() ? from.allocation->device : here;
  const bool joins = !queue && (target != here || source != here);
  if (joins) join_devices({here, target, source});
  const bool queued = submit_serial(queue.value_or(nullptr), call.name(), [=] {
    for_rows(extent, [&](std::size_t y, std::size_t z) {
      copy_row(to, to.row(y, z), from, from.row(y, z), extent.width,
               extent.height * extent.depth == 1);
    });
  });
  if (!queued) return bad_stream(call);
  if (joins) join_devices({here, target, source});
  add_to_trace(to, from, extent, queue);
  // Even an asynchronous copy waits if it ends in ordinary host memory. Even a plain one does not
  // if it stays on the device.
  const bool waits =
      queue ? to.allocation == nullptr : !to.only_on_device() || !from.only_on_device();
  if (waits) wait_for_stream(queue.value_or(nullptr));
  return cudaSuccess;
}

cudaError_t fill(const ApiCall& call, Rows rows, int byte, cudaExtent extent, Queue queue) {
  if (is_empty(extent)) return cudaSuccess;
  const End to(rows, true);
  if (const cudaError_t status = check_end(call, to, extent, true)) return status;
  const bool queued = submit_serial(queue.value_or(nullptr), call.name(), [=] {
    for_rows(extent, [&](std::size_t y, std::size_t z) {
      check_row(to, to.row(y, z), extent.width);
      to.allocation->written.set(to.row(y, z) - to.allocation->base, extent.width);
      std::memset(reinterpret_cast<void*>(to.row(y, z)), byte, extent.width);
    });
  });
  if (!queued) return bad_stream(call);
  if (!queue && !to.only_on_device()) wait_for_stream(nullptr);
  return cudaSuccess;
}

}  // namespace emu
