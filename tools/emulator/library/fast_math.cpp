// The approximate intrinsics. They take the steps that a GPU takes, around a model of its special
// function unit, so their errors have the same size and the same causes, though not the same bits.
#include <cmath>
#include <numbers>

#include <cuemu/intrinsics.h>

#include "tools/emulator/library/store.hpp"

namespace {

constexpr double two_pi = 2 * std::numbers::pi;

float towards_zero(double exact) {
  const auto nearest = static_cast<float>(exact);
  return std::fabs(nearest) > std::fabs(exact) ? std::nextafter(nearest, 0.0F) : nearest;
}

// The angle is scaled to turns in float, and the unit keeps 25 bits of their fraction. So the error
// is absolute, and grows with the angle. Quarters where the wave falls are read one step late.
float unit_wave(float angle, int quarters_ahead) {
  const double turns = towards_zero(double{angle} * static_cast<float>(1 / two_pi));
  double steps = std::trunc((turns - std::trunc(turns)) * 0x1p25) + quarters_ahead * 0x1p23;
  if (std::fmod(steps, 0x1p24) >= 0x1p23) ++steps;
  return static_cast<float>(std::sin(two_pi * steps * 0x1p-25));
}

float unit_sine(float x) {
  return std::copysign(1.0F, x) * unit_wave(std::fabs(x), 0);
}
float unit_cosine(float x) {
  return unit_wave(std::fabs(x), 1);
}

// Near 1 the error is absolute.
float unit_log2(float x) {
  return towards_zero(std::ceil(std::log2(double{x}) * 0x1p23) * 0x1p-23);
}

float unit_exp2(float x) {
  return static_cast<float>(std::exp2(std::nearbyint(x * 0x1p23) * 0x1p-23));
}

// Where the curve bends, about 16 bits are right.
float unit_tanh(float x) {
  const bool bends = std::fabs(x) > 0.125F && std::fabs(x) < 4;
  return bends ? std::nearbyint(std::tanh(x) * 0x1p16F) * 0x1p-16F : std::tanh(x);
}

// A product with the reciprocal, which is 0 when it would be subnormal.
float unit_divide(float x, float y) {
  if (std::fabs(y) < 0x1p-126F) return x * 0x1p24F * (1 / (y * 0x1p24F));
  return x * (std::fabs(y) > 0x1p126F ? std::copysign(0.0F, y) : 1 / y);
}

}  // namespace

#define DEFINE(name, parameters, value) \
  float name parameters noexcept {      \
    cuemu::count_math(#name);           \
    return (value);                     \
  }

DEFINE(__sinf, (float x), unit_sine(x))
DEFINE(__cosf, (float x), unit_cosine(x))
DEFINE(__tanf, (float x), unit_divide(unit_sine(x), unit_cosine(x)))
DEFINE(__tanhf, (float x), unit_tanh(x))
DEFINE(__expf, (float x), unit_exp2(std::numbers::log2e_v<float>* x))
DEFINE(__exp10f, (float x),
       unit_exp2(static_cast<float>(std::numbers::ln10 / std::numbers::ln2) * x))
DEFINE(__log2f, (float x), unit_log2(x))
DEFINE(__logf, (float x), std::numbers::ln2_v<float>* unit_log2(x))
DEFINE(__log10f, (float x),
       static_cast<float>(std::numbers::ln2 / std::numbers::ln10) * unit_log2(x))
DEFINE(__powf, (float x, float y), unit_exp2(unit_log2(x) * y))

void __sincosf(float x, float* sine, float* cosine) noexcept {
  cuemu::count_math("__sincosf");
  emu::checked_store(sine, unit_sine(x));
  emu::checked_store(cosine, unit_cosine(x));
}

float __fdividef(float x, float y) noexcept {
  return unit_divide(x, y);
}

float __saturatef(float x) noexcept {
  return x > 0 ? std::fmin(x, 1.0F) : 0;
}

float __frsqrt_rn(float x) noexcept {
  return static_cast<float>(1 / std::sqrt(double{x}));
}
