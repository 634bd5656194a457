// Judges how kernels were launched and how they used memory. On a GPU the expectations are empty.
#pragma once

#include <cstdint>
#include <string>

#include "checks/support/trial.hpp"

namespace check {

std::uint64_t blocks_launched(const emu::Trace& trace);
std::uint64_t threads_launched(const emu::Trace& trace);

// Fails the step with "the result is right, but ...", at `where` or else at the last launch.
[[noreturn]] void fail_technique(const Trial& trial, const std::string& flaw,
                                 const std::string& advice, const base::Location& where = {});

// Whether a grid of a single block reads most of the `bytes` of input. For a small input that may
// be right, so a checker asks this first, and then expects many blocks for a large one.
bool one_block_reads_most(const Trial& trial, std::uint64_t bytes);
void expect_many_blocks(const Trial& trial, std::uint64_t bytes);

enum class Access { loaded, stored };

// Nine tenths of the bytes of global memory move `width` at a time. The rest is for the ends.
void expect_width(const Trial& trial, Access access, unsigned width, const std::string& advice);

// Warps use at least this share of the sectors that they ask for. The trial must be profiled.
void expect_coalesced(const Trial& trial, double least_use);

void expect_shared_memory(const Trial& trial, const std::string& advice);
void expect_warp_operations(const Trial& trial, const std::string& advice);
void expect_no_thrust(const Trial& trial);

}  // namespace check
