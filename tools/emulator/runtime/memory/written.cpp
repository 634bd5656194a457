#include "tools/emulator/runtime/memory/written.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <utility>

namespace emu {

void poison(void* buffer, std::size_t bytes) {
  char* const first = static_cast<char*>(buffer);
  std::memcpy(first, &poison_word, std::min(bytes, sizeof poison_word));
  for (std::size_t done = sizeof poison_word; done < bytes; done *= 2) {
    std::memcpy(first + done, first, std::min(done, bytes - done));
  }
}

bool is_poison(const void* memory, std::size_t offset, std::size_t bytes) {
  const auto* const pattern = reinterpret_cast<const char*>(&poison_word);
  for (std::size_t byte = 0; byte < bytes; ++byte) {
    if (static_cast<const char*>(memory)[byte] != pattern[(offset + byte) % 4]) return false;
  }
  return true;
}

std::size_t Written::find(std::size_t offset, std::size_t end, bool written) const {
  for (; offset < end; offset = (offset / 64 + 1) * 64) {
    const std::uint64_t word = words_[offset / 64];
    const std::uint64_t matches = (written ? word : ~word) >> offset % 64;
    if (matches != 0) return std::min(end, offset + std::countr_zero(matches));
  }
  return end;
}

bool Written::none(std::size_t offset, std::size_t bytes) const {
  return find(offset, offset + bytes, true) == offset + bytes;
}

std::size_t Written::first_unset(std::size_t offset, std::size_t bytes) const {
  return find(offset, offset + bytes, false);
}

void Written::assign(std::size_t offset, std::size_t bytes, bool written) {
  for (const std::size_t end = offset + bytes; offset < end;) {
    const std::size_t count = std::min(end - offset, 64 - offset % 64);
    std::uint64_t& word = words_[offset / 64];
    word = written ? word | mask(offset, count) : word & ~mask(offset, count);
    offset += count;
  }
}

void Written::copy(std::size_t offset, const Written& from, std::size_t from_offset,
                   std::size_t bytes) {
  std::vector<std::pair<std::size_t, std::size_t>> gaps;
  const std::size_t end = from_offset + bytes;
  for (std::size_t gap = from.find(from_offset, end, false); gap < end;) {
    const std::size_t gap_end = from.find(gap, end, true);
    gaps.emplace_back(gap - from_offset, gap_end - gap);
    gap = from.find(gap_end, end, false);
  }
  assign(offset, bytes, true);
  for (const auto& [start, length] : gaps) assign(offset + start, length, false);
}

}  // namespace emu
