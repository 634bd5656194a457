// Findings about memory that is read before anything wrote it.
#include <printf.h>

#include <algorithm>
#include <bit>
#include <deque>
#include <set>
#include <utility>

#include "tools/emulator/runtime/memory/access_findings.hpp"
#include "tools/emulator/runtime/memory/names.hpp"
#include "tools/emulator/runtime/reports/findings.hpp"
#include "tools/emulator/runtime/reports/process.hpp"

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

std::deque<UnsetCopy> unset_copies;
std::set<std::pair<Site, const Work*>> seen;
std::set<Site> racing;
std::vector<std::pair<Site, Finding>> held_back;

bool is_new(Site site) {
  return seen.emplace(site, site == 0 ? running.work : nullptr).second;
}

std::string_view advice(const Allocation& allocation) {
  if (allocation.space == Space::shared) {
    return "Shared memory starts with no value: set every element that is read, at the edges too.";
  }
  if (allocation.named_by_harness) return "It starts with no value: set it first.";
  if (allocation.written.none(0, allocation.bytes())) {
    return allocation.space == Space::global && allocation.origin == Origin::api
               ? "cudaMalloc does not clear memory: set it first."
               : "New memory is not cleared: set it first.";
  }
  return "Other parts of the buffer were set: does the copy or the grid that fills it cover it "
         "all?";
}

// `bytes` is 0 when the element is not known, and `offset` is only the first that it could be.
Finding describe_use(const UnsetCopy& copy, std::size_t offset, std::size_t bytes) {
  const std::string element =
      element_name(copy.source, copy.source.base + copy.source_offset + offset, bytes);
  return finding_here(
      Kind::unset_memory,
      bytes != 0
          ? fmt::format("read of a copy of {}, which was never written", element)
          : fmt::format("the host gets elements that were never written, from {} on", element),
      "No kernel stored that result. Did the kernel run, and is its grid rounded up to cover every "
      "element?");
}

void report_use(const UnsetCopy& copy, std::size_t offset, std::size_t bytes) {
  Finding finding = describe_use(copy, offset, bytes);
  add_related(finding, copy.copied_at, "copied to the host here");
  report(finding);
}

// As a double, or as a float that was widened to one.
bool is_poison_number(double value) {
  constexpr std::uint64_t quiet = std::uint64_t{1} << 51;
  const std::uint64_t bits = std::bit_cast<std::uint64_t>(value) | quiet;
  const double widened = std::bit_cast<float>(poison_word);
  return bits == (std::bit_cast<std::uint64_t>(widened) | quiet) ||
         bits == (std::uint64_t{poison_word} << 32 | poison_word | quiet);
}

}  // namespace

void found_unset(const Allocation& allocation, const Access& access) {
  const Site site = site_of(access.caller);
  if (!is_new(site)) return;
  Finding finding = finding_here(Kind::unset_memory,
                                 fmt::format("read of {}, which was never written",
                                             place_name(allocation, access.address, access.bytes)),
                                 fmt::format("{} gets whatever the memory held before. {}",
                                             capitalised(running_name()), advice(allocation)));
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
    const std::size_t gap = copy.written.first_unset(0, bytes);
    if (!in_harness_call() && copy.written.none(gap, bytes - gap))
      suspect(describe_use(copy, gap, 0));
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
    return report_use(copy, offset, bytes);
  }
}

void check_printed_values(const char* format, std::va_list arguments) {
  if (unset_copies_range.begin == 0) return;
  const RuntimeLock lock;
  std::array<int, 32> types{};
  const std::size_t count = parse_printf_format(format, types.size(), types.data());
  std::va_list rest;
  va_copy(rest, arguments);
  for (std::size_t index = 0; index < std::min(count, types.size()); ++index) {
    if ((types.at(index) & PA_FLAG_LONG_DOUBLE) != 0 && (types.at(index) & PA_DOUBLE) == PA_DOUBLE)
      break;
    const bool unset = (types.at(index) & ~PA_FLAG_MASK) == PA_DOUBLE
                           ? is_poison_number(va_arg(rest, double))
                           : static_cast<std::uint32_t>(va_arg(rest, long)) == poison_word;
    if (!unset || unset_copies.empty() || !is_new(find_site(0))) continue;
    const UnsetCopy& copy = unset_copies.back();
    report_use(copy, copy.written.first_unset(0, copy.host.end - copy.host.begin), 0);
  }
  va_end(rest);
}

}  // namespace emu
