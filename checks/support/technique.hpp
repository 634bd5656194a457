// Judges how a result was reached, from the emulator's trace. On a GPU these expect nothing.
#pragma once

#include <cstdint>

#include "checks/support/trial.hpp"

namespace check {

// Bytes that any step may pass between host and device, for counts, flags and partial results.
constexpr std::uint64_t spare_transfers = 4096;

// The least that kernels must do, and the most that the host may.
struct DeviceWork {
  std::uint64_t loads = 0;       // bytes of global memory
  std::uint64_t stores = 0;      // bytes of global memory; an atomic counts as 8
  std::uint64_t transfers = 0;   // bytes that pass between host and device, besides the spare ones
  std::uint64_t launches = 200;  // from the host, whose arguments could carry the answer
};

// Fails code that computes on the host. It expects nothing when `loads` and `stores` are both 0.
void expect_device_work(const Trial& trial, const DeviceWork& work);

// For a result in host memory: at least `bytes` must have come back from the device.
void expect_result_from_device(const Trial& trial, std::uint64_t bytes);

void expect_a_kernel(const Trial& trial);

// Where the host launched its last kernel; no place if there was none, or on a GPU.
base::Location last_launch(const Trial& trial);

// The counts of all kernels, summed.
emu::KernelRecord totals(const emu::Trace& trace);

// How many of a warp's 32 lanes are at work, on average. The trial must be profiled.
double busy_lanes(const emu::Trace& trace);

// What kernels did with the trial's buffer of this name, which must be in device memory.
emu::BufferRecord buffer_use(const emu::Trace& trace, const std::string& name);

std::uint64_t total(const emu::BytesByWidth& bytes);
std::uint64_t bytes_copied(const emu::Trace& trace, emu::Direction direction);

}  // namespace check
