// The dwell in double precision, widened to the range that right float code can give.
// The checker runs it on the host and the benchmark on the device.
#pragma once

#include <cmath>

#include "checks/support/bench/random.hpp"
#include "exercises/06_mandelbrot/mandelbrot.hpp"

namespace reference {

struct Dwell {
  int least, most;
};

// Near the boundary of the set, rounding decides the dwell; elsewhere it changes nothing. So each
// pixel carries a bound e on the distance between this z and a float one. Squaring turns e into
// 2|z|e + e^2. Then each step adds the error of c, and its own roundings: at most three in each
// part, of terms no larger than |z|^2 + |c|. Where the bound settles the test |z| < 2 at every
// step, the range is a single number.
BENCH_ANYWHERE inline Dwell dwell_of(Frame frame, int x, int y) {
  constexpr double rounding = 0x1p-24;
  const double along = x * static_cast<double>(frame.step_x);
  const double down = y * static_cast<double>(frame.step_y);
  const double c_re = frame.left + along;
  const double c_im = frame.top + down;
  const double c_size = std::fabs(c_re) + std::fabs(c_im);
  // Enough for any order of working out c, or for taking it from the row's reflection.
  const double c_error = rounding * (c_size + 4 * (along + down));

  double re = c_re;
  double im = c_im;
  double error = c_error;
  int least = max_dwell;
  for (int dwell = 0; dwell < max_dwell; ++dwell) {
    const double square = re * re + im * im;
    const double size = std::sqrt(square);
    const double doubt = error + 4 * rounding;  // the test rounds too
    if (size + doubt >= 2 && least == max_dwell) least = dwell;
    if (size - doubt >= 2) return {least, dwell};
    if (error > size + 2) break;  // nothing more can be known
    error = (2 * size + error) * error + c_error + 4 * rounding * (square + c_size);
    const double next_re = re * re - im * im + c_re;
    im = 2 * re * im + c_im;
    re = next_re;
  }
  return {least, max_dwell};
}

}  // namespace reference
