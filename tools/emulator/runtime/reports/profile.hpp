// Counts what a warp would do as one: memory requests, sectors, bank conflicts and idle lanes.
//
// Lanes run one after another here, so a request is put together afterwards: it is the n-th time
// that each lane made one access since the warp last met.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>

#include "tools/emulator/runtime/reports/stack.hpp"

namespace emu {

struct Allocation;
struct KernelRecord;
struct WarpProfile;

struct WarpProfileDeleter {
  void operator()(WarpProfile* profile) const;
};
using WarpProfilePointer = std::unique_ptr<WarpProfile, WarpProfileDeleter>;

// For the running thread. An access of several widths is several requests.
void profile_access(const Allocation& allocation, std::uintptr_t address, std::size_t bytes,
                    std::size_t width, bool store, Pc caller);
void profile_step(Pc block);

// All lanes of the warp have met, or ended.
void close_requests(WarpProfile& warp);

// Moves what was gathered since the last call into the record, with the counts of math calls.
void take_profile(KernelRecord& record);

}  // namespace emu
