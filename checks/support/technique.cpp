#include "checks/support/technique.hpp"

#include <algorithm>
#include <numeric>

#include <fmt/format.h>

namespace check {

std::uint64_t total(const emu::BytesByWidth& bytes) {
  return std::accumulate(bytes.begin(), bytes.end(), std::uint64_t{0});
}

std::uint64_t bytes_copied(const emu::Trace& trace, emu::Direction direction) {
  std::uint64_t bytes = 0;
  for (const emu::CopyRecord& copy : trace.copies) {
    if (copy.direction == direction) bytes += copy.bytes;
  }
  return bytes;
}

emu::KernelRecord totals(const emu::Trace& trace) {
  using Record = emu::KernelRecord;
  Record sum;
  for (const Record& kernel : trace.kernels) {
    for (const auto count :
         {&Record::launches, &Record::global_atomics, &Record::shared_atomics,
          &Record::shared_accesses, &Record::managed_accesses, &Record::constant_loads,
          &Record::barriers, &Record::warp_operations, &Record::lane_steps, &Record::warp_steps}) {
      sum.*count += kernel.*count;
    }
    sum.traffic += kernel.traffic;
    for (std::size_t width = 0; width < sum.loaded.size(); ++width) {
      sum.loaded[width] += kernel.loaded[width];
      sum.stored[width] += kernel.stored[width];
    }
    for (const auto& [name, calls] : kernel.math_calls) sum.math_calls[name] += calls;
    for (const auto& [name, calls] : kernel.warp_math_calls) sum.warp_math_calls[name] += calls;
  }
  return sum;
}

double busy_lanes(const emu::Trace& trace) {
  const emu::KernelRecord sum = totals(trace);
  return static_cast<double>(sum.lane_steps) / static_cast<double>(sum.warp_steps);
}

emu::BufferRecord buffer_use(const emu::Trace& trace, const std::string& name) {
  const auto found = std::ranges::find(trace.buffers, name, &emu::BufferRecord::name);
  return found == trace.buffers.end() ? emu::BufferRecord{} : *found;
}

base::Location last_launch(const Trial& trial) {
  base::Location where;
  if (trial.trace() == nullptr) return where;
  for (const emu::KernelRecord& kernel : trial.trace()->kernels) {
    if (kernel.depth == 0) where = kernel.where;
  }
  return where;
}

void expect_a_kernel(const Trial& trial) {
  if (trial.trace() == nullptr || !trial.trace()->kernels.empty()) return;
  trial.fail(Kind::technique, trial.function() + " ran nothing on the GPU", "");
}

void expect_result_from_device(const Trial& trial, std::uint64_t bytes) {
  const emu::Trace* trace = trial.trace();
  if (trace == nullptr) return;
  std::uint64_t returned =
      bytes_copied(*trace, emu::Direction::to_host) + trace->host_bytes_touched;
  for (const emu::BufferRecord& buffer : trace->buffers) returned += buffer.kernel_bytes_written;
  if (returned >= bytes) return;
  trial.fail(Kind::technique, "the result is right, but it was computed on the host",
             fmt::format("{} of its {} bytes came from the device.", returned, bytes));
}

void expect_device_work(const Trial& trial, const DeviceWork& work) {
  const emu::Trace* trace = trial.trace();
  if (trace == nullptr || work.loads + work.stores == 0) return;
  expect_a_kernel(trial);
  const auto fail = [&](const std::string& evidence) {
    trial.fail(Kind::technique, "the result is right, but it was computed on the host",
               evidence + " Do the work in a kernel.");
  };

  const std::uint64_t moved = bytes_copied(*trace, emu::Direction::to_host) +
                              bytes_copied(*trace, emu::Direction::to_device) +
                              trace->host_bytes_touched;
  if (moved > work.transfers + spare_transfers) {
    fail(fmt::format("{} bytes passed between the host and the device; this step needs at most {}.",
                     moved, work.transfers + spare_transfers));
  }
  std::uint64_t launches = 0;
  for (const emu::KernelRecord& kernel : trace->kernels) {
    if (kernel.depth == 0) launches += kernel.launches;
  }
  if (launches > work.launches) fail(fmt::format("The host launched {} kernels.", launches));

  const emu::KernelRecord sum = totals(*trace);
  const std::uint64_t atomic_bytes = 8 * sum.global_atomics;
  if (total(sum.loaded) + atomic_bytes < work.loads) {
    fail(fmt::format("Kernels read {} of the {} bytes.", total(sum.loaded), work.loads));
  }
  if (total(sum.stored) + atomic_bytes < work.stores) {
    fail(fmt::format("Kernels wrote {} of the {} bytes.", total(sum.stored), work.stores));
  }
}

}  // namespace check
