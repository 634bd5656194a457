#include "tools/emulator/runtime/scheduler/hangs.hpp"

#include <bit>

#include "tools/base/text.hpp"
#include "tools/emulator/runtime/memory/names.hpp"
#include "tools/emulator/runtime/reports/findings.hpp"

namespace emu {
namespace {

const Thread& first_of(const Warp& warp, Lanes lanes) {
  return warp.threads[std::countr_zero(lanes)];
}

}  // namespace

std::string name_of(const Thread& thread) {
  return thread_name(*running.work, order.block().index, thread.id);
}

Stack where_waiting(const Thread& thread) {
  return with_launch(thread.waits_at != 0 ? Stack{pc_of(thread.waits_at)} : Stack());
}

void found_barrier_divergence(const Thread& first) {
  Finding finding = finding_here(
      Kind::barrier_divergence, "the threads of a block wait at different barriers",
      fmt::format("{} waits at this one and {} at another. All threads that have not returned must "
                  "reach the same __syncthreads(): move it out of the branch or loop on which "
                  "they differ.",
                  capitalised(running_name()), name_of(first)));
  add_related(finding, where_waiting(first), name_of(first) + " waits here");
  fatal(finding);
}

void found_deadlock(const Block& block) {
  const Warp& warp = *std::find_if(block.warps.begin(), block.warps.end(),
                                   [](const Warp& each) { return each.waiting != 0; });
  const Thread& waiter = first_of(warp, warp.waiting);
  const Lanes mask = warp.offers[waiter.id % warp_size].mask;
  Lanes absent = 0;
  for (unsigned lane = 0; lane < warp_size; ++lane) {
    if ((warp.waiting >> lane & 1) == 0 || warp.offers[lane].mask != mask) absent |= 1U << lane;
  }
  const Thread& other = first_of(warp, absent & mask & warp.live);
  Finding finding = finding_at(
      where_waiting(waiter), Kind::warp_mask,
      fmt::format("a warp operation with mask {:#010x} waits for lane {}, which never comes", mask,
                  other.id % warp_size),
      fmt::format("{} waits here, and {} elsewhere. Every lane in the mask must make the same call "
                  "with the same mask: move it out of the branch, or name only the lanes that "
                  "take the branch.",
                  capitalised(name_of(waiter)), name_of(other)));
  add_related(finding, where_waiting(other), name_of(other) + " waits here");
  fatal(finding);
}

void found_endless_wait(const Block& block, std::uint64_t blocks_not_started) {
  const Warp& warp = block.warps[std::countr_zero(block.runnable_warps)];
  const Thread& waiter = first_of(warp, warp.runnable);
  const Allocation* const allocation = allocation_at(waiter.polled);
  if (allocation != nullptr && allocation->space == Space::pinned) {
    fatal(finding_at(where_waiting(waiter), Kind::unsupported,
                     "the emulator does not support a kernel that waits for the host",
                     "Here a kernel runs to its end before the host goes on."));
  }
  std::string cause = "every thread that could change it has ended, or is waiting too.";
  if (blocks_not_started != 0) {
    cause = fmt::format(
        "the other {} cannot start until this one ends: a GPU holds only so many "
        "at once, and starts them in any order. Wait only for a block that drew an earlier ticket, "
        "or split the kernel in two.",
        base::counted(blocks_not_started, "block"));
  }
  Finding finding = finding_at(
      where_waiting(waiter), Kind::deadlock,
      fmt::format("deadlock while waiting for {} to change",
                  allocation != nullptr ? element_name(*allocation, waiter.polled, 4) : "memory"),
      fmt::format("{} waits, and {}", capitalised(name_of(waiter)), cause));
  if (block.arrived != 0) {
    add_related(finding, where_waiting(*block.first_arrived),
                name_of(*block.first_arrived) + " waits at this barrier");
  }
  fatal(finding);
}

void found_uncooperative_launch() {
  Finding finding =
      finding_here(Kind::deadlock, "a grid-wide barrier in a kernel that was launched plainly",
                   "Only cudaLaunchCooperativeKernel runs all blocks at the same time.");
  add_related(finding, running.work->stack, "launched here");
  fatal(finding);
}

void found_outside_kernel(const char* operation) {
  cuemu::unsupported(fmt::format("{} outside a kernel", operation).c_str());
}

void found_lane_outside_mask(Lanes mask) {
  fatal(finding_here(
      Kind::warp_mask,
      fmt::format("lane {} is not in its own mask, {:#010x}", running.thread->id % warp_size, mask),
      fmt::format("{} makes a warp operation that leaves it out. The mask must name every lane "
                  "that makes the call.",
                  capitalised(running_name()))));
}

void found_bad_width(int width) {
  fatal(finding_here(Kind::warp_mask, fmt::format("a shuffle with a width of {}", width),
                     "The width must be 1, 2, 4, 8, 16 or 32."));
}

void found_mixed_operations(const Thread& one, const Thread& other) {
  Finding finding = finding_at(
      where_waiting(one), Kind::warp_mask, "the lanes of one mask make different warp operations",
      fmt::format("{} makes this one and {} another. Move the call out of the branch, or name only "
                  "the lanes that take the branch.",
                  capitalised(name_of(one)), name_of(other)));
  add_related(finding, where_waiting(other), name_of(other) + " is here");
  fatal(finding);
}

}  // namespace emu
