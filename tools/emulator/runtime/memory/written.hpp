// Which bytes of a buffer have ever been written.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace emu {

// What unset memory holds. As a float or a double it is a NaN, and as an index it is far away.
inline constexpr std::uint32_t poison_word = 0x7ff7badd;

void poison(void* buffer, std::size_t bytes);
// `offset` is from the start of the buffer, and sets the phase of the pattern.
bool is_poison(const void* memory, std::size_t offset, std::size_t bytes);

class Written {
 public:
  Written() = default;
  explicit Written(std::size_t bytes) : words_((bytes + 63) / 64) {}

  bool all(std::size_t offset, std::size_t bytes) const {
    if (!in_one_word(offset, bytes)) return first_unset(offset, bytes) == offset + bytes;
    return (~words_[offset / 64] & mask(offset, bytes)) == 0;
  }

  void set(std::size_t offset, std::size_t bytes) {
    if (!in_one_word(offset, bytes)) return assign(offset, bytes, true);
    words_[offset / 64] |= mask(offset, bytes);
  }

  bool none(std::size_t offset, std::size_t bytes) const;
  std::size_t first_unset(std::size_t offset, std::size_t bytes) const;  // the end if there is none
  void assign(std::size_t offset, std::size_t bytes, bool written);
  // The two may be the same.
  void copy(std::size_t offset, const Written& from, std::size_t from_offset, std::size_t bytes);

 private:
  static bool in_one_word(std::size_t offset, std::size_t bytes) {
    return bytes - 1 < 64 - offset % 64;
  }
  static std::uint64_t mask(std::size_t offset, std::size_t bytes) {
    return ~std::uint64_t{0} >> (64 - bytes) << offset % 64;
  }
  std::size_t find(std::size_t offset, std::size_t end, bool written) const;

  std::vector<std::uint64_t> words_;
};

}  // namespace emu
