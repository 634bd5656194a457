#include "checks/support/accesses.hpp"

#include <algorithm>
#include <bit>

#include <fmt/format.h>

#include "checks/support/technique.hpp"

namespace check {

std::uint64_t blocks_launched(const emu::Trace& trace) {
  std::uint64_t blocks = 0;
  for (const emu::KernelRecord& kernel : trace.kernels) {
    blocks += kernel.launches * kernel.grid.size();
  }
  return blocks;
}

std::uint64_t threads_launched(const emu::Trace& trace) {
  std::uint64_t threads = 0;
  for (const emu::KernelRecord& kernel : trace.kernels) {
    threads += kernel.launches * kernel.grid.size() * kernel.block.size();
  }
  return threads;
}

void fail_technique(const Trial& trial, const std::string& flaw, const std::string& advice,
                    const base::Location& where) {
  trial.fail(Kind::technique, "the result is right, but " + flaw, advice,
             where.line > 0 ? where : last_launch(trial));
}

bool one_block_reads_most(const Trial& trial, std::uint64_t bytes) {
  if (trial.trace() == nullptr) return false;
  return std::ranges::any_of(trial.trace()->kernels, [&](const emu::KernelRecord& kernel) {
    return kernel.grid.size() == 1 && total(kernel.loaded) > bytes / 2;
  });
}

void expect_many_blocks(const Trial& trial, std::uint64_t bytes) {
  if (!one_block_reads_most(trial, bytes)) return;
  fail_technique(trial, "one block does all the work",
                 "That leaves all multiprocessors but one idle. Share it among many blocks.");
}

void expect_width(const Trial& trial, Access access, unsigned width, const std::string& advice) {
  if (trial.trace() == nullptr) return;
  const emu::KernelRecord sum = totals(*trial.trace());
  const emu::BytesByWidth& bytes = access == Access::loaded ? sum.loaded : sum.stored;
  const std::uint64_t at_width = bytes.at(std::countr_zero(width));
  if (10 * at_width >= 9 * total(bytes)) return;
  const char* verb = access == Access::loaded ? "loaded" : "stored";
  const unsigned usual = 1U << (std::ranges::max_element(bytes) - bytes.begin());
  if (usual != width) {
    fail_technique(
        trial, fmt::format("it was {} in pieces of {} bytes, not {}", verb, usual, width), advice);
  }
  fail_technique(trial,
                 fmt::format("only {}% was {} in pieces of {} bytes", 100 * at_width / total(bytes),
                             verb, width),
                 advice);
}

void expect_coalesced(const Trial& trial, double least_use) {
  if (trial.trace() == nullptr) return;
  constexpr std::uint64_t sector_bytes = 32;
  const emu::KernelRecord sum = totals(*trial.trace());
  const auto used = static_cast<double>(total(sum.loaded) + total(sum.stored));
  const auto sent =
      static_cast<double>(sector_bytes * (sum.traffic.load_sectors + sum.traffic.store_sectors));
  if (used >= least_use * sent) return;
  fail_technique(trial, "the accesses are not coalesced",
                 fmt::format("A warp uses {:.0f}% of the bytes that it asks for. At each moment, "
                             "neighbouring threads should touch neighbouring addresses "
                             "(notes/coalescing.md).",
                             100 * used / sent));
}

void expect_shared_memory(const Trial& trial, const std::string& advice) {
  if (trial.trace() == nullptr) return;
  const emu::KernelRecord sum = totals(*trial.trace());
  if (sum.shared_accesses + sum.shared_atomics > 0) return;
  fail_technique(trial, "no kernel used shared memory", advice);
}

void expect_warp_operations(const Trial& trial, const std::string& advice) {
  if (trial.trace() == nullptr || totals(*trial.trace()).warp_operations > 0) return;
  fail_technique(trial, "no kernel used a shuffle", advice);
}

void expect_no_thrust(const Trial& trial) {
  if (trial.trace() == nullptr) return;
  for (const emu::AlgorithmRecord& algorithm : trial.trace()->algorithms) {
    if (algorithm.name.contains("fill")) continue;  // as good as cudaMemset
    fail_technique(trial, "it came from thrust::" + algorithm.name,
                   "In your own programs that is the way to do it. Here, write the kernel.",
                   algorithm.where);
  }
}

}  // namespace check
