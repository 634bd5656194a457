// Findings about memory that is read before anything wrote it.
#include <algorithm>
#include <deque>
#include <set>
#include <utility>

#include "tools/emulator/runtime/memory/access_findings.hpp"
#include "tools/emulator/runtime/memory/names.hpp"
#include "tools/emulator/runtime/reports/findings.hpp"

namespace emu {

Range unset_copies_range;

namespace {

// Host memory that a copy filled, in part, with unset bytes.
struct UnsetCopy {
  Range host;
  Written written;
  Allocation source;  // only what names it
  std::size_t source_offset;
  Stack copied_at;
};

constexpr std::size_t copies_remembered = 16;
constexpr std::string_view not_zeroed = "cudaMalloc does not clear memory: set it first";

std::deque<UnsetCopy> unset_copies;
std::set<std::pair<Site, const Work*>> seen;
std::set<Site> racing;
std::vector<std::pair<Site, Finding>> held_back;

bool is_new(Site site) {
  return seen.emplace(site, site == 0 ? running.work : nullptr).second;
}

std::string_view advice(const Allocation& allocation) {
  if (allocation.space == Space::shared) {
    return "Shared memory starts with no value: set every element that is read, at the edges too";
  }
  if (allocation.named_by_harness) return "It starts with no value: set it first";
  if (allocation.written.none(0, allocation.bytes())) {
    return allocation.space == Space::global && allocation.origin == Origin::api
               ? not_zeroed
               : "New memory is not cleared: set it first";
  }
  return "Other parts of the buffer were set: does the copy or the grid that fills it cover it all";
}

}  // namespace

void found_unset(const Allocation& allocation, const Access& access) {
  const Site site = site_of(access.caller);
  if (!is_new(site)) return;
  const std::string_view hint = advice(allocation);
  Finding finding = finding_here(
      Kind::unset_memory,
      fmt::format("read of {}, which was never written",
                  place_name(allocation, access.address, access.bytes)),
      fmt::format("{} gets whatever the memory held before. {}{}", capitalised(running_name()),
                  hint, hint.starts_with("Other") ? '?' : '.'));
  add_related(finding, allocation.allocated_at, "allocated here");
  if (caller.side == Side::host) return report(finding);
  held_back.emplace_back(site, std::move(finding));
}

void blame_race(Site site) {
  if (site != 0) racing.insert(site);
}

void report_unset_reads() {
  for (const auto& [site, finding] : std::exchange(held_back, {})) {
    if (!racing.contains(site)) report(finding);
  }
}

void forget_unset_reads() {
  seen.clear();
  racing.clear();
  unset_copies.clear();
  unset_copies_range = {};
}

void note_copy_to_host(std::uintptr_t to, const Allocation& from, std::size_t offset,
                       std::size_t bytes) {
  std::erase_if(unset_copies, [&](const UnsetCopy& copy) {
    return copy.host.begin < to + bytes && to < copy.host.end;
  });
  if (!from.written.all(offset, bytes)) {
    if (unset_copies.size() == copies_remembered) unset_copies.pop_front();
    UnsetCopy& copy = unset_copies.emplace_back(UnsetCopy{{to, to + bytes},
                                                          Written(bytes),
                                                          {.first = from.first,
                                                           .end = from.end,
                                                           .base = from.base,
                                                           .origin = from.origin,
                                                           .element_bytes = from.element_bytes,
                                                           .name = from.name,
                                                           .allocated_at = from.allocated_at},
                                                          offset,
                                                          stack_here()});
    copy.written.copy(0, from.written, offset, bytes);
  }
  unset_copies_range = unset_copies.empty() ? Range() : unset_copies.front().host;
  for (const UnsetCopy& copy : unset_copies) {
    unset_copies_range = {std::min(unset_copies_range.begin, copy.host.begin),
                          std::max(unset_copies_range.end, copy.host.end)};
  }
}

void check_unset_copies(const Access& access) {
  for (UnsetCopy& copy : unset_copies) {
    if (!copy.host.holds(access.address)) continue;
    const std::size_t offset = access.address - copy.host.begin;
    const std::size_t bytes = std::min(access.bytes, copy.host.end - access.address);
    if (access.store) return copy.written.set(offset, bytes);
    // The memory may have been put to other use since, so the value must be the poison too.
    const std::size_t in_source = copy.source_offset + offset;
    if (access.is_copy || !copy.written.none(offset, bytes) ||
        !is_poison(reinterpret_cast<const void*>(access.address), in_source, bytes) ||
        !is_new(site_of(access.caller))) {
      return;
    }
    Finding finding = finding_here(
        Kind::unset_memory,
        fmt::format("read of a copy of {}, which was never written",
                    element_name(copy.source, copy.source.base + in_source, bytes)),
        "The host uses a result that no kernel stored. Did the kernel run, and is its grid rounded "
        "up to cover every element?");
    add_related(finding, copy.copied_at, "copied to the host here");
    return report(finding);
  }
}

}  // namespace emu
