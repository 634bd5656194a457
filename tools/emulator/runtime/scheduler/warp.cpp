#include "tools/emulator/runtime/scheduler/warp.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

#include "tools/emulator/runtime/memory/access_findings.hpp"
#include "tools/emulator/runtime/scheduler/hangs.hpp"
#include "tools/emulator/runtime/scheduler/undefined.hpp"

namespace emu {
namespace {

using cuemu::Collective;

// Operations are numbered as Collective is, and then these. A shuffle's number tells its type.
constexpr std::uint8_t synchronise = 32;
constexpr std::uint8_t first_shuffle = 33;

template <typename Visit>
void for_lanes(Lanes lanes, Visit visit) {
  for (; lanes != 0; lanes &= lanes - 1) visit(static_cast<unsigned>(std::countr_zero(lanes)));
}

Lanes lanes_holding(const Warp& warp, Lanes lanes, std::uint64_t value) {
  Lanes found = 0;
  for_lanes(lanes,
            [&](unsigned lane) { found |= Lanes{warp.offers[lane].value == value} << lane; });
  return found;
}

std::uint32_t combine(Collective kind, std::uint32_t a, std::uint32_t b) {
  const bool signed_less = static_cast<std::int32_t>(a) < static_cast<std::int32_t>(b);
  switch (kind) {
    case Collective::add:
      return a + b;
    case Collective::min_signed:
      return signed_less ? a : b;
    case Collective::max_signed:
      return signed_less ? b : a;
    case Collective::min_unsigned:
      return std::min(a, b);
    case Collective::max_unsigned:
      return std::max(a, b);
    case Collective::bit_and:
      return a & b;
    case Collective::bit_or:
      return a | b;
    default:
      return a ^ b;
  }
}

// For the operations that give every lane the same.
std::uint32_t common_result(const Warp& warp, Lanes lanes, Collective kind) {
  const Offer& first = warp.offers[std::countr_zero(lanes)];
  const Lanes ayes = lanes & ~lanes_holding(warp, lanes, 0);
  switch (kind) {
    case Collective::ballot:
      return ayes;
    case Collective::any:
      return ayes != 0;
    case Collective::all:
      return ayes == lanes;
    case Collective::uniform:
      return ayes == 0 || ayes == lanes;
    case Collective::match_all:
      return lanes_holding(warp, lanes, first.value) == lanes ? lanes : 0;
    default:
      break;
  }
  auto result = static_cast<std::uint32_t>(first.value);
  for_lanes(lanes & (lanes - 1),
            [&](unsigned lane) { result = combine(kind, result, warp.offers[lane].value); });
  return result;
}

void match_any(Warp& warp, Lanes lanes) {
  while (lanes != 0) {
    const Lanes group = lanes_holding(warp, lanes, warp.offers[std::countr_zero(lanes)].value);
    for_lanes(group, [&](unsigned lane) { warp.results[lane] = group; });
    lanes &= ~group;
  }
}

void shuffle(Warp& warp, Lanes lanes, std::uint8_t operation) {
  Lanes sources = 0;
  for_lanes(lanes, [&](unsigned lane) {
    sources |= 1U << warp.offers[lane].source;
    warp.results[lane] = warp.offers[warp.offers[lane].source].value;
  });
  if ((sources & ~lanes) != 0 || running.watch_stores) {
    shuffle_undefined(warp, lanes, static_cast<Number>(operation - first_shuffle));
  }
}

// Completes the operation with this mask, if all its lanes have come.
[[gnu::noinline]] void try_complete(Warp& warp, Lanes mask) {
  const Lanes lanes = mask & warp.live;
  const unsigned first = std::countr_zero(lanes);
  const std::uint8_t operation = warp.offers[first].operation;
  Lanes other_masks = 0, other_operations = 0;
  for_lanes(lanes, [&](unsigned lane) {
    other_masks |= (warp.offers[lane].mask & warp.live) ^ lanes;
    other_operations |= Lanes{warp.offers[lane].operation != operation} << lane;
  });
  if (other_masks != 0) return;
  if (other_operations != 0) {
    found_mixed_operations(warp.threads[first], warp.threads[std::countr_zero(other_operations)]);
  }
  if (operation == synchronise) {
    order.sync_warp(warp.number, lanes, lanes == warp.live);
  } else {
    order.exchange(warp.number, lanes);
    if (operation >= first_shuffle) {
      shuffle(warp, lanes, operation);
    } else if (static_cast<Collective>(operation) == Collective::match_any) {
      match_any(warp, lanes);
    } else {
      const std::uint32_t result = common_result(warp, lanes, static_cast<Collective>(operation));
      for_lanes(lanes, [&](unsigned lane) { warp.results[lane] = result; });
    }
  }
  if (warp.profile && lanes == warp.live) close_requests(*warp.profile);
  running.counters.warp_operations += std::popcount(lanes);
  warp.waiting &= ~lanes;
  warp.runnable |= lanes;
}

[[gnu::always_inline]] inline std::uint64_t meet(Offer offer, Pc from) {
  if (running.store_watched) inspect_watched_store();
  Warp& warp = running_warp();
  const unsigned lane = running.thread->id % warp_size;
  if ((offer.mask >> lane & 1) == 0) found_lane_outside_mask(offer.mask);
  running.thread->waits_at = site_of(from);
  warp.offers[lane] = offer;
  warp.waiting |= 1U << lane;
  if ((offer.mask & warp.live & ~warp.waiting) == 0) try_complete(warp, offer.mask);
  suspend();
  return warp.results[lane];
}

unsigned source_lane(cuemu::Shuffle kind, unsigned lane, unsigned operand, unsigned width) {
  const unsigned first = lane & -width;  // of the lane's part of the warp
  operand %= warp_size;
  if (kind == cuemu::Shuffle::index) return first | (operand & (width - 1));
  if (kind == cuemu::Shuffle::up) return lane >= first + operand ? lane - operand : lane;
  const unsigned source = kind == cuemu::Shuffle::down ? lane + operand : lane ^ operand;
  return source < first + width ? source : lane;
}

}  // namespace

void retry_warp_operations(Warp& warp) {
  for_lanes(warp.waiting, [&](unsigned lane) {
    const Lanes mask = warp.offers[lane].mask;
    if ((mask & warp.live & ~warp.waiting) == 0) try_complete(warp, mask);
  });
}

// The lanes at the earliest call go first, so that they can catch up with the others.
void converge(Warp& warp) {
  std::uint64_t earliest = ~std::uint64_t{0};
  for_lanes(warp.converging,
            [&](unsigned lane) { earliest = std::min(earliest, warp.offers[lane].value); });
  const Lanes together = lanes_holding(warp, warp.converging, earliest);
  for_lanes(together, [&](unsigned lane) { warp.results[lane] = together; });
  warp.converging &= ~together;
  warp.runnable |= together;
}

}  // namespace emu

unsigned cuemu::lane() {
  return emu::in_kernel() ? emu::running.thread->id % emu::warp_size : 0;
}

unsigned cuemu::active_mask() {
  using namespace emu;
  require_kernel("__activemask");
  if (running.store_watched) inspect_watched_store();
  Warp& warp = running_warp();
  const unsigned self = lane();
  warp.offers[self].value = call_path();
  warp.converging |= 1U << self;
  suspend();
  return warp.results[self];
}

void cuemu::sync_warp(unsigned mask) {
  emu::require_kernel("__syncwarp");
  emu::meet({0, mask, emu::synchronise}, EMU_CALLER);
}

unsigned cuemu::collective(Collective kind, unsigned mask, unsigned long long value) {
  emu::require_kernel("a warp operation");
  return emu::meet({value, mask, static_cast<std::uint8_t>(kind)}, EMU_CALLER);
}

template <typename T>
T cuemu::shuffle(Shuffle kind, unsigned mask, T value, int operand, int width) {
  using namespace emu;
  require_kernel("a shuffle");
  if (!std::has_single_bit<unsigned>(width) || width > 32) found_bad_width(width);
  Offer offer{
      0, mask, static_cast<std::uint8_t>(first_shuffle + static_cast<int>(number_type<T>)),
      static_cast<std::uint8_t>(source_lane(kind, running.thread->id % warp_size, operand, width))};
  std::memcpy(&offer.value, &value, sizeof value);
  const std::uint64_t result = meet(offer, EMU_CALLER);
  std::memcpy(&value, &result, sizeof value);
  return value;
}

#define EMU_SHUFFLE(T) \
  template __attribute__((visibility("default"))) T cuemu::shuffle(Shuffle, unsigned, T, int, int);
EMU_SHUFFLE(int)
EMU_SHUFFLE(unsigned)
EMU_SHUFFLE(long)
EMU_SHUFFLE(unsigned long)
EMU_SHUFFLE(long long)
EMU_SHUFFLE(unsigned long long)
EMU_SHUFFLE(float)
EMU_SHUFFLE(double)
