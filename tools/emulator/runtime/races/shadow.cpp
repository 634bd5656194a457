#include "tools/emulator/runtime/races/shadow.hpp"

#include <bit>

namespace emu {

Shadow::Shadow(std::size_t bytes, bool shared)
    : pages_((bytes + page_bytes - 1) / page_bytes), shared_(shared) {
  if (bytes % page_bytes != 0) pages_.back().bytes = bytes % page_bytes;
}

void Shadow::Page::add(Plane plane) {
  planes[plane] = std::make_unique<Stamp[]>(cells());
}

void Shadow::Page::split(unsigned finer) {
  const unsigned factor = shift - finer;
  shift = finer;
  for (const Plane plane : {written, updated, read_first, read_second}) {
    const std::unique_ptr<Stamp[]> coarse = std::move(planes[plane]);
    if (!coarse) continue;
    add(plane);
    for (std::size_t cell = 0; cell < cells(); ++cell) planes[plane][cell] = coarse[cell >> factor];
  }
}

// Atomics and volatile accesses are made to be unordered, with three exceptions: two volatile
// stores can lose an update, volatile shared memory is the old way of trusting a warp to stay in
// step, and an atomic with block scope is none for other blocks.
bool Shadow::may_overlap(const Order& order, Stamp earlier, Stamp stamp, bool both_store) const {
  const auto [weaker, stronger] = std::minmax({earlier.strength(), stamp.strength()});
  if (weaker == Strength::plain) return false;
  if (stronger == Strength::volatile_access) return !shared_ && !both_store;
  return stronger != Strength::block_atomic || order.distance(earlier) < 2;
}

void Shadow::add_read(const Order& order, Page& page, std::size_t cell, Stamp stamp) const {
  const Stamp first = page.get(read_first, cell);
  if (order.precedes(first)) return page.set(read_first, cell, stamp);
  // When the two are equally far from this read, they are no further from each other.
  const Stamp second = page.get(read_second, cell);
  if (second.time() < order.horizon(shared_) || order.distance(first) == order.distance(second) ||
      order.precedes(second)) {
    page.set(read_second, cell, stamp);
  }
}

void Shadow::add_update(const Order& order, Page& page, std::size_t cell, Stamp stamp) const {
  // Waiting for one stream says nothing of another's atomics, so those are kept as well.
  const Stamp last = page.get(updated, cell);
  if (last.time() >= order.horizon(shared_) && order.distance(last) == 3 && !order.precedes(last)) {
    page.set(written, cell, last);
  }
  page.set(updated, cell, stamp);
}

Conflict Shadow::access_range(const Order& order, std::size_t offset, std::size_t bytes, bool store,
                              Stamp stamp) {
  Conflict first;
  for (const std::size_t end = offset + bytes; offset < end;) {
    Page& page = pages_[offset / page_bytes];
    const std::size_t page_end = std::min(end, (offset / page_bytes + 1) * page_bytes);
    const unsigned shift = std::countr_zero(offset | page_end | page_bytes);
    if (page.newest < order.settled(shared_)) {
      page.planes = {};
      page.shift = shift;
    } else if (shift < page.shift) {
      page.split(shift);
    }
    for (; offset < page_end; offset += std::size_t{1} << page.shift) {
      const std::size_t cell = offset % page_bytes >> page.shift;
      const Conflict conflict = access_cell(order, page, offset, cell, store, stamp);
      if (!first) first = conflict;
    }
  }
  return first;
}

Stamp Shadow::own_read(const Order& order, std::size_t offset) const {
  const Page& page = pages_[offset / page_bytes];
  for (const Plane plane : {read_first, read_second}) {
    const Stamp read = page.get(plane, offset % page_bytes >> page.shift);
    if (read.time() >= order.block().synced && read.thread() == order.thread() &&
        order.distance(read) == 0) {
      return read;
    }
  }
  return {};
}

Conflict Shadow::peek(const Order& order, std::size_t offset, std::size_t bytes, bool store) const {
  for (const std::size_t end = offset + bytes; offset < end;) {
    const Page& page = pages_[offset / page_bytes];
    const std::size_t cell = offset % page_bytes >> page.shift;
    if (const Conflict conflict = check(order, page, offset, cell, store, {})) return conflict;
    offset = ((offset >> page.shift) + 1) << page.shift;
  }
  return {};
}

}  // namespace emu
