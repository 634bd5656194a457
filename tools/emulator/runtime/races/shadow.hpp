// The race detector's memory: for each cell of a buffer, the accesses that a later one could race.
//
// A cell keeps its last plain write, its last atomic and two reads. One atomic is enough because
// the atomics on an address form a chain. Two reads are enough for threads, warps and blocks if
// they are the two furthest apart: what follows both then follows all that lie between.
//
// Cells are as wide as the accesses to their page, and a kind of access that a page has not seen
// takes no room. So a kernel that streams through doubles needs one stamp for each.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <memory>
#include <vector>

#include "tools/emulator/runtime/races/order.hpp"

namespace emu {

// An earlier access that is not ordered before the present one.
struct Conflict {
  Stamp other;
  std::uint64_t offset : 63 = 0;
  std::uint64_t other_stores : 1 = false;

  explicit operator bool() const { return static_cast<bool>(other); }
};

class Shadow {
 public:
  Shadow() = default;
  // Shared memory belongs to one block, so what earlier blocks left in it is ignored.
  Shadow(std::size_t bytes, bool shared);

  // Checks and records an access by the running thread.
  [[gnu::always_inline]] Conflict access(const Order& order, std::size_t offset, std::size_t bytes,
                                         bool store, Stamp stamp) {
    Page& page = pages_[offset / page_bytes];
    if (bytes != std::size_t{1} << page.shift || offset % bytes != 0) [[unlikely]] {
      return access_range(order, offset, bytes, store, stamp);
    }
    return access_cell(order, page, offset, offset % page_bytes / bytes, store, stamp);
  }

  // Checks without recording, for the host, which precedes all work that it queues later.
  Conflict peek(const Order& order, std::size_t offset, std::size_t bytes, bool store) const;

  // A read of this byte by the running thread since its last barrier, if one is remembered.
  Stamp own_read(const Order& order, std::size_t offset) const;

 private:
  static constexpr unsigned page_shift = 12;
  static constexpr std::size_t page_bytes = std::size_t{1} << page_shift;
  enum Plane { written, updated, read_first, read_second };

  struct Page {
    std::array<std::unique_ptr<Stamp[]>, 4> planes;
    Time newest = 0;
    unsigned shift = page_shift;  // of a cell's width
    unsigned bytes = page_bytes;

    std::size_t cells() const { return ((bytes - 1) >> shift) + 1; }
    Stamp get(Plane plane, std::size_t cell) const {
      return planes[plane] ? planes[plane][cell] : Stamp();
    }
    void set(Plane plane, std::size_t cell, Stamp stamp) {
      if (!planes[plane]) [[unlikely]]
        add(plane);
      planes[plane][cell] = stamp;
    }
    void add(Plane plane);
    void split(unsigned finer);
  };

  bool may_overlap(const Order& order, Stamp earlier, Stamp stamp, bool both_store) const;

  [[gnu::always_inline]] Conflict check(const Order& order, const Page& page, std::size_t offset,
                                        std::size_t cell, bool store, Stamp stamp) const {
    const Time horizon = order.horizon(shared_);
#pragma GCC unroll 4
    for (const Plane plane : {written, updated, read_first, read_second}) {
      if (plane == read_first && !store) break;
      const Stamp earlier = page.get(plane, cell);
      if (earlier.time() < horizon) continue;
      const bool stores = plane < read_first;
      if (stamp.strength() != Strength::plain &&
          may_overlap(order, earlier, stamp, store && stores)) {
        continue;
      }
      if (!order.precedes(earlier)) return {earlier, offset, stores};
    }
    return {};
  }

  [[gnu::always_inline]] Conflict access_cell(const Order& order, Page& page, std::size_t offset,
                                              std::size_t cell, bool store, Stamp stamp) {
    const Conflict conflict = check(order, page, offset, cell, store, stamp);
    page.newest = stamp.time();
    if (!store) {
      if (page.get(read_first, cell).time() < order.horizon(shared_)) {
        page.set(read_first, cell, stamp);
      } else {
        add_read(order, page, cell, stamp);
      }
    } else if (stamp.strength() < Strength::atomic) {
      page.set(written, cell, stamp);
    } else {
      add_update(order, page, cell, stamp);
    }
    return conflict;
  }

  void add_read(const Order& order, Page& page, std::size_t cell, Stamp stamp) const;
  void add_update(const Order& order, Page& page, std::size_t cell, Stamp stamp) const;
  Conflict access_range(const Order& order, std::size_t offset, std::size_t bytes, bool store,
                        Stamp stamp);

  std::vector<Page> pages_;
  bool shared_ = false;
};

}  // namespace emu
