// cuRAND in kernels, with its default generator. A seed gives the same numbers as on a GPU.
#pragma once

#include <cuda_runtime.h>
#include <cuemu/xorwow.h>

struct curandStateXORWOW {
  unsigned counter;
  cuemu::Xorshift bits;
  // Normal numbers are made in pairs.
  int has_spare_float, has_spare_double;
  float spare_float;
  double spare_double;

  static constexpr unsigned counter_step = 362437;
};

using curandStateXORWOW_t = curandStateXORWOW;
using curandState = curandStateXORWOW;
using curandState_t = curandStateXORWOW;

CUEMU_DEVICE void skipahead(unsigned long long steps, curandState* state) {
  state->bits = cuemu_skip_ahead(state->bits, 0, steps);
  state->counter += static_cast<unsigned>(steps) * curandState::counter_step;
}

CUEMU_DEVICE void skipahead_sequence(unsigned long long sequences, curandState* state) {
  state->bits = cuemu_skip_ahead(state->bits, sequences, 0);
}

CUEMU_DEVICE void curand_init(unsigned long long seed, unsigned long long sequence,
                              unsigned long long offset, curandState* state) {
  // Marsaglia's starting values, mixed with the seed by cuRAND's constants.
  const unsigned low = (static_cast<unsigned>(seed) ^ 0xaad26b49) * 1099087573;
  const unsigned high = (static_cast<unsigned>(seed >> 32) ^ 0xf7dcefdd) * 2591861531U;
  *state = {6615241 + low + high,
            {{123456789 + low, 362436069 ^ low, 521288629 + high, 88675123 ^ high, 5783321 + low}},
            0,
            0,
            0,
            0};
  skipahead_sequence(sequence, state);
  skipahead(offset, state);
}

CUEMU_DEVICE unsigned curand(curandState* state) {
  return state->bits.next() + (state->counter += curandState::counter_step);
}

// ---- Uniform in (0, 1]

CUEMU_DEVICE float curand_uniform(curandState* state) {
  return curand(state) * 0x1p-32f + 0x1p-33f;
}

CUEMU_DEVICE double curand_uniform_double(curandState* state) {
  const unsigned long long low = curand(state), high = curand(state);
  return (low ^ high << 21) * 0x1p-53 + 0x1p-54;
}

// ---- Normal, by the Box-Muller transform

CUEMU_DEVICE float2 curand_normal2(curandState* state) {
  const float radius = sqrtf(-2 * logf(curand_uniform(state)));
  const float angle = curand_uniform(state) * static_cast<float>(2 * M_PI);
  return {radius * __sinf(angle), radius * __cosf(angle)};
}

CUEMU_DEVICE double2 curand_normal2_double(curandState* state) {
  const double radius = sqrt(-2 * log(curand_uniform_double(state)));
  const double half_turns = 2 * curand_uniform_double(state);
  return {radius * sinpi(half_turns), radius * cospi(half_turns)};
}

#define CUEMU_NORMAL(T, suffix)                                                       \
  CUEMU_DEVICE T curand_normal##suffix(curandState* state) {                          \
    state->has_spare_##T = !state->has_spare_##T;                                     \
    if (!state->has_spare_##T) return state->spare_##T;                               \
    const T##2 pair = curand_normal2##suffix(state);                                  \
    state->spare_##T = pair.y;                                                        \
    return pair.x;                                                                    \
  }                                                                                   \
  CUEMU_DEVICE T curand_log_normal##suffix(curandState* state, T mean, T deviation) { \
    return exp(mean + deviation * curand_normal##suffix(state));                      \
  }

CUEMU_NORMAL(float, )
CUEMU_NORMAL(double, _double)

#undef CUEMU_NORMAL
