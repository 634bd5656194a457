// Inputs for trials. They follow from the seed and the step alone, on every machine.
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <vector>

namespace check {

std::uint64_t random_bits();

// Uniform from `low` to `high`; for integers, both ends included.
template <typename T>
T random_value(T low, T high) {
  if constexpr (std::is_floating_point_v<T>) {
    const double unit = static_cast<double>(random_bits() >> 11) * 0x1p-53;
    return static_cast<T>(low + (static_cast<double>(high) - low) * unit);
  } else {
    const std::uint64_t span = static_cast<std::uint64_t>(high) - static_cast<std::uint64_t>(low);
    return static_cast<T>(low + (span == UINT64_MAX ? random_bits() : random_bits() % (span + 1)));
  }
}

template <typename T>
std::vector<T> random_values(std::size_t count, T low, T high) {
  std::vector<T> values(count);
  for (T& value : values) value = random_value(low, high);
  return values;
}

// An odd size from `about` to a quarter more, so that it fills no block and no wide access.
std::size_t ragged(std::size_t about);

// Lengths that catch the usual mistakes: ragged, exact, tiny, empty, and about `many` (on a GPU,
// 32 times that). The one whose failure is easiest to understand comes first.
std::vector<std::size_t> sizes(std::size_t many = 40'000);

}  // namespace check
