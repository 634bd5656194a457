// The integer intrinsics, and those that treat a word as two halves or four bytes.
#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstdlib>
#include <limits>

#include <cuemu/intrinsics.h>

namespace {

using Wide = unsigned long long;

Wide joined(unsigned low, unsigned high) {
  return Wide{high} << 32 | low;
}

template <typename Part>
int part_at(unsigned word, int shift) {
  return static_cast<Part>(word >> shift);
}

template <typename Part>
constexpr int bits_of = 8 * sizeof(Part);

template <typename Part>
int clamped(int value) {
  return std::clamp<int>(value, std::numeric_limits<Part>::min(), std::numeric_limits<Part>::max());
}

template <typename Part, typename Combine>
unsigned for_each_part(unsigned x, unsigned y, Combine combine) {
  constexpr unsigned mask = (1U << bits_of<Part>)-1;
  unsigned word = 0;
  for (int shift = 0; shift < 32; shift += bits_of<Part>) {
    word |= (combine(part_at<Part>(x, shift), part_at<Part>(y, shift)) & mask) << shift;
  }
  return word;
}

unsigned sum_of_halves(unsigned word) {
  return (word & 0xffff) + (word >> 16);
}
unsigned sum_of_bytes(unsigned word) {
  return sum_of_halves((word & 0x00ff00ff) + (word >> 8 & 0x00ff00ff));
}

}  // namespace

int __double2hiint(double x) {
  return static_cast<int>(std::bit_cast<Wide>(x) >> 32);
}
int __double2loint(double x) {
  return static_cast<int>(std::bit_cast<Wide>(x));
}
double __hiloint2double(int high, int low) {
  return std::bit_cast<double>(joined(low, high));
}

int __popc(unsigned x) {
  return std::popcount(x);
}
int __popcll(Wide x) {
  return std::popcount(x);
}
int __clz(int x) {
  return std::countl_zero(static_cast<unsigned>(x));
}
int __clzll(long long x) {
  return std::countl_zero(static_cast<Wide>(x));
}
int __ffs(int x) {
  return __builtin_ffs(x);
}
int __ffsll(long long x) {
  return __builtin_ffsll(x);
}

// The position of the offset-th set bit from `base`, upwards or downwards by the offset's sign.
unsigned __fns(unsigned mask, unsigned base, int offset) {
  constexpr unsigned not_found = 0xffffffff;
  if (offset == 0) return base < 32 && (mask >> base & 1) != 0 ? base : not_found;
  const int step = offset > 0 ? 1 : -1;
  for (unsigned position = base; position < 32; position += step) {
    if ((mask >> position & 1) != 0) offset -= step;
    if (offset == 0) return position;
  }
  return not_found;
}

unsigned __brev(unsigned x) {
  unsigned reversed = 0;
  for (int bit = 0; bit < 32; ++bit) reversed = reversed << 1 | (x >> bit & 1);
  return reversed;
}

Wide __brevll(Wide x) {
  return joined(__brev(x >> 32), __brev(x));
}

unsigned __byte_perm(unsigned low, unsigned high, unsigned selector) {
  unsigned word = 0;
  for (int byte = 0; byte < 4; ++byte) {
    const unsigned source = selector >> 4 * byte & 7;
    word |= (joined(low, high) >> 8 * source & 0xff) << 8 * byte;
  }
  return word;
}

unsigned __funnelshift_lc(unsigned low, unsigned high, unsigned shift) {
  return joined(low, high) << std::min(shift, 32U) >> 32;
}
unsigned __funnelshift_rc(unsigned low, unsigned high, unsigned shift) {
  return joined(low, high) >> std::min(shift, 32U);
}
unsigned __funnelshift_l(unsigned low, unsigned high, unsigned shift) {
  return __funnelshift_lc(low, high, shift % 32);
}
unsigned __funnelshift_r(unsigned low, unsigned high, unsigned shift) {
  return __funnelshift_rc(low, high, shift % 32);
}

int __mul24(int x, int y) {
  return static_cast<int>(std::int64_t{x << 8 >> 8} * (y << 8 >> 8));
}
unsigned __umul24(unsigned x, unsigned y) {
  return (x & 0xffffff) * (y & 0xffffff);
}
int __mulhi(int x, int y) {
  return static_cast<int>(std::int64_t{x} * y >> 32);
}
unsigned __umulhi(unsigned x, unsigned y) {
  return Wide{x} * y >> 32;
}
long long __mul64hi(long long x, long long y) {
  return static_cast<long long>(__int128_t{x} * y >> 64);
}
Wide __umul64hi(Wide x, Wide y) {
  return __uint128_t{x} * y >> 64;
}

int __hadd(int x, int y) {
  return static_cast<int>((std::int64_t{x} + y) >> 1);
}
int __rhadd(int x, int y) {
  return static_cast<int>((std::int64_t{x} + y + 1) >> 1);
}
unsigned __uhadd(unsigned x, unsigned y) {
  return (Wide{x} + y) >> 1;
}
unsigned __urhadd(unsigned x, unsigned y) {
  return (Wide{x} + y + 1) >> 1;
}
unsigned __sad(int x, int y, unsigned sum) {
  return sum + std::abs(std::int64_t{x} - y);
}
unsigned __usad(unsigned x, unsigned y, unsigned sum) {
  return sum + std::max(x, y) - std::min(x, y);
}

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types
#define DEFINE_FOR(name, Part, part)                            \
  unsigned name(unsigned x, unsigned y) {                       \
    return for_each_part<Part>(x, y, [](int a, int b) -> int {  \
      [[maybe_unused]] constexpr auto saturate = clamped<Part>; \
      return (part);                                            \
    });                                                         \
  }
#define DEFINE(name, sign, part) \
  DEFINE_FOR(name##2, sign short, part) DEFINE_FOR(name##4, sign char, part)
// NOLINTEND(bugprone-macro-parentheses)

CUEMU_SIMD_FUNCTIONS(DEFINE)

unsigned __vsads2(unsigned x, unsigned y) {
  return sum_of_halves(__vabsdiffs2(x, y));
}
unsigned __vsadu2(unsigned x, unsigned y) {
  return sum_of_halves(__vabsdiffu2(x, y));
}
unsigned __vsads4(unsigned x, unsigned y) {
  return sum_of_bytes(__vabsdiffs4(x, y));
}
unsigned __vsadu4(unsigned x, unsigned y) {
  return sum_of_bytes(__vabsdiffu4(x, y));
}
