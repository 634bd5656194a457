// Tries a reduction's operator on some of its data, to see whether the order of combining matters.
#pragma once

#include <math.h>
#include <string.h>

#include <type_traits>
#include <utility>

#include <cuemu/abi.h>

namespace cuemu {

inline constexpr ptrdiff_t operator_samples = 24;

// The numbers in a value, which is a number or a plain struct of numbers.
class Numbers {
 public:
  static constexpr size_t limit = 16;

  // Empty for any other type.
  template <typename T>
  static Numbers of(const T& value) {
    Numbers numbers;
    if constexpr (std::is_arithmetic_v<T> ||
                  (std::is_aggregate_v<T> && std::is_trivially_copyable_v<T>)) {
      Reader reader{&numbers, reinterpret_cast<const char*>(&value), sizeof(T)};
      read<T>(reader, std::make_index_sequence<std::is_arithmetic_v<T> ? 1 : limit>(), 0);
      if (reader.offset > sizeof(T) || sizeof(T) - reader.offset >= alignof(T)) numbers.count_ = 0;
    }
    return numbers;
  }

  long double largest_real() const {
    long double largest = 0;
    for (size_t i = 0; i < count_; ++i) {
      if (is_real_[i]) largest = fmaxl(largest, fabsl(values_[i]));
    }
    return largest;
  }

  // Integers must be equal, and reals within `tolerance`. NaN is no evidence of a difference.
  bool differs_from(const Numbers& other, long double tolerance) const {
    for (size_t i = 0; i < count_; ++i) {
      if (fabsl(values_[i] - other.values_[i]) > (is_real_[i] ? tolerance : 0)) return true;
    }
    return false;
  }

 private:
  // Initialising a struct from copies of this visits the types of its numbers in order.
  struct Reader {
    Numbers* numbers;
    const char* bytes;
    size_t size;
    size_t offset = 0;

    template <typename Number, std::enable_if_t<std::is_arithmetic_v<Number>, int> = 0>
    operator Number() {
      const size_t start = (offset + alignof(Number) - 1) & -alignof(Number);
      offset = start + sizeof(Number);
      Number number{};
      if (offset <= size) memcpy(&number, bytes + start, sizeof(Number));
      numbers->is_real_[numbers->count_] = std::is_floating_point_v<Number>;
      numbers->values_[numbers->count_++] = number;
      return number;
    }
  };

  // Takes as many numbers as T has.
  template <typename T, size_t... each>
  static auto read(Reader& reader, std::index_sequence<each...>, int)
      -> decltype(void(T{(void(each), reader)...})) {
    static_cast<void>(T{(void(each), reader)...});
  }

  template <typename T, size_t... each>
  static void read(Reader& reader, std::index_sequence<each...>, long) {
    if constexpr (sizeof...(each) > 0)
      read<T>(reader, std::make_index_sequence<sizeof...(each) - 1>(), 0);
  }

  long double values_[limit];
  bool is_real_[limit];
  size_t count_ = 0;
};

// Whether two results differ by far more than rounding could explain.
template <typename T, typename... Operands>
bool results_differ(const T& one, const T& other, const Operands&... operands) {
  const Numbers left = Numbers::of(one), right = Numbers::of(other);
  long double scale = fmaxl(left.largest_real(), right.largest_real());
  ((scale = fmaxl(scale, Numbers::of(operands).largest_real())), ...);
  return left.differs_from(right, scale / 1000);
}

// An operator fails only on most samples, so a rare tie or overflow is not held against it.
template <typename T, typename Operator>
bool is_associative(const T* samples, ptrdiff_t count, Operator combine) {
  int balance = 0;
  for (ptrdiff_t i = 0; i + 2 < count; i += 3) {
    T a = samples[i], b = samples[i + 1], c = samples[i + 2];
    T ab = combine(a, b), bc = combine(b, c);
    balance += cuemu::results_differ<T>(combine(ab, c), combine(a, bc), a, b, c) ? 1 : -1;
  }
  return balance <= 0;
}

template <typename T, typename Operator>
bool is_commutative(const T* samples, ptrdiff_t count, Operator combine) {
  int balance = 0;
  for (ptrdiff_t i = 0; i + 1 < count; i += 2) {
    T a = samples[i], b = samples[i + 1];
    const T ab = combine(a, b), ba = combine(b, a);
    // Either of two (value, index) pairs with the same value may be the largest.
    const bool tie =
        !std::is_arithmetic_v<T> && !(cuemu::results_differ(ab, a) && cuemu::results_differ(ab, b));
    balance += !tie && cuemu::results_differ(ab, ba, a, b) ? 1 : -1;
  }
  return balance <= 0;
}

template <typename T, typename Operator>
void check_operator(const T* samples, ptrdiff_t count, Operator combine, bool keeps_order) {
  if (count > operator_samples) count = operator_samples;
  if (!cuemu::is_associative(samples, count, combine)) {
    report("non-associative",
           "the operator is not associative: op(op(a, b), c) differs from op(a, op(b, c))",
           "A GPU combines partial results in a tree, so either argument may be an element or a "
           "partial result. Do the work on single elements in a transform, and only combine here.");
  } else if (!keeps_order && !cuemu::is_commutative(samples, count, combine)) {
    report("non-associative", "the operator is not commutative: op(a, b) differs from op(b, a)",
           "A reduction on a GPU combines elements in any order. A scan keeps their order.");
  }
}

}  // namespace cuemu
