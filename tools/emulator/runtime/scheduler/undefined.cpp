#include "tools/emulator/runtime/scheduler/undefined.hpp"

#include <algorithm>
#include <cstring>
#include <map>

#include "tools/emulator/runtime/memory/names.hpp"
#include "tools/emulator/runtime/reports/findings.hpp"
#include "tools/emulator/runtime/scheduler/hangs.hpp"

namespace emu {
namespace {

constexpr std::uint32_t marked_float = 0x7fc5a5a5;
constexpr std::uint64_t marked_double = 0x7ff8b4b4a0000000;  // the same NaN, widened
constexpr std::uint32_t marked_integer = 0x03b5a5a5;
constexpr std::int64_t integer_margin = 1 << 20;  // for the real values in a sum

std::map<Site, Finding> by_site;
const Finding* latest = nullptr;
bool latest_reported = false;

void note(const Thread& reader, const Offer& offer) {
  const auto [found, is_new] = by_site.try_emplace(reader.waits_at);
  if (latest != &found->second) latest_reported = false;
  latest = &found->second;
  if (!is_new) return;
  const bool in_mask = (offer.mask >> offer.source & 1) != 0;
  found->second = finding_at(
      where_waiting(reader), Kind::warp_mask,
      fmt::format("a shuffle reads lane {}, which takes no part in it", offer.source),
      fmt::format("{} gets an undefined value, because that lane {}. Let all lanes take part, the "
                  "spare ones with a neutral value such as 0.",
                  capitalised(name_of(reader)),
                  in_mask ? "has returned or does not exist" : "is not in the mask"));
  suspect(found->second);
}

bool is_marked(std::uint64_t bits, std::size_t bytes, unsigned summed) {
  if (bytes == 4 ? bits << 33 == std::uint64_t{marked_float} << 33
                 : bits << 1 == marked_double << 1) {
    return true;
  }
  const auto value = bytes == 4 ? static_cast<std::int32_t>(bits) : static_cast<std::int64_t>(bits);
  const auto near = [&](std::int64_t times) {
    return value > times * marked_integer - integer_margin &&
           value < times * marked_integer + integer_margin;
  };
  return near(1) || near(summed);
}

}  // namespace

void shuffle_undefined(Warp& warp, Lanes lanes, Number type) {
  running.block->has_undefined = running.watch_stores = true;
  std::array<unsigned, warp_size> received{};
  for (unsigned lane = 0; lane < warp_size; ++lane) {
    if ((lanes >> lane & 1) == 0) continue;
    const Offer& offer = warp.offers[lane];
    if ((lanes >> offer.source & 1) != 0) {
      received[lane] = warp.threads[offer.source].undefined;
      continue;
    }
    received[lane] = 1;
    warp.results[lane] = type == Number::integer    ? marked_integer
                         : type == Number::binary32 ? marked_float
                                                    : marked_double;
    note(warp.threads[lane], offer);
  }
  for (unsigned lane = 0; lane < warp_size; ++lane) {
    if (received[lane] == 0) continue;
    std::uint8_t& undefined = warp.threads[lane].undefined;
    undefined = std::min(undefined + received[lane], warp_size);
  }
}

void check_for_undefined(const void* stored, std::size_t bytes) {
  if (running.thread->undefined == 0 || latest_reported || (bytes != 4 && bytes != 8)) return;
  std::uint64_t bits = 0;
  std::memcpy(&bits, stored, bytes);
  if (!is_marked(bits, bytes, running.thread->undefined)) return;
  latest_reported = true;
  report(*latest);
}

void forget_undefined() {
  by_site.clear();
  latest = nullptr;
}

}  // namespace emu
