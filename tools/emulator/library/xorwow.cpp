// Skips ahead in a random sequence, by powers of the generator's matrix over single bits.
#include <array>

#include <cuemu/xorwow.h>

namespace {

using cuemu::Xorshift;

constexpr int state_bits = 160, sequence_bits = 67, count_bits = 64;

// What becomes of each single bit.
using Matrix = std::array<Xorshift, state_bits>;

Xorshift times(const Matrix& matrix, const Xorshift& state) {
  Xorshift product{};
  for (int bit = 0; bit < state_bits; ++bit) {
    const unsigned chosen = 0 - (state.words[bit / 32] >> bit % 32 & 1);
    for (int word = 0; word < 5; ++word) product.words[word] ^= matrix[bit].words[word] & chosen;
  }
  return product;
}

// Matrix k makes 2^k steps.
struct Powers : std::array<Matrix, sequence_bits + count_bits> {
  Powers() : array{} {
    for (int bit = 0; bit < state_bits; ++bit) {
      front()[bit].words[bit / 32] = 1U << bit % 32;
      front()[bit].next();
    }
    for (auto power = begin(); power + 1 != end(); ++power) {
      for (int bit = 0; bit < state_bits; ++bit) power[1][bit] = times(*power, (*power)[bit]);
    }
  }
};

}  // namespace

Xorshift cuemu_skip_ahead(Xorshift state, unsigned long long sequences, unsigned long long steps) {
  static const Powers powers;
  for (int bit = 0; bit < count_bits; ++bit) {
    if ((sequences >> bit & 1) != 0) state = times(powers[sequence_bits + bit], state);
    if ((steps >> bit & 1) != 0) state = times(powers[bit], state);
  }
  return state;
}
