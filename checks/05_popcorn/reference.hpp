// Popcorn in double precision, with a bound on how far a right float orbit can stray from it.
// The checker runs it on the host and the benchmark on the device.
#pragma once

#include <cmath>

#include "checks/support/bench/random.hpp"
#include "exercises/05_popcorn/popcorn.hpp"

namespace reference {

struct Job {
  int width, height;
  float a;
};

// The pixels of one axis that a hit may fall in. They can lie outside the picture.
struct Span {
  int first, last;

  BENCH_ANYWHERE bool inside(int pixels) const { return first >= 0 && last < pixels; }
  BENCH_ANYWHERE bool outside(int pixels) const { return last < 0 || first >= pixels; }
};

struct Hit {
  Span columns, rows;
  bool anywhere;  // rounding has grown so far that nothing is known

  BENCH_ANYWHERE bool surely_in_view(Job job) const {
    return !anywhere && columns.inside(job.width) && rows.inside(job.height);
  }
  BENCH_ANYWHERE bool maybe_in_view(Job job) const {
    return anywhere || !(columns.outside(job.width) || rows.outside(job.height));
  }
  BENCH_ANYWHERE bool certain(Job job) const {
    return surely_in_view(job) && columns.first == columns.last && rows.first == rows.last;
  }
};

// Orbits are chaotic, so no one tolerance fits them all: each carries its own.
//
// Every update of x or y adds an error of at most 5e-7 (half a unit in the last place, below 16)
// plus a * 2e-5 (two cosines, each of an angle rounded to float and perhaps taken with __cosf).
// Later updates stretch that error by their derivatives. This sums the squares of the stretched
// errors, as a 2 by 2 matrix. After n errors, their sum is at most sqrt(n * sum of squares).
class Orbit {
 public:
  BENCH_ANYWHERE Orbit(Job job, int column, int row)
      : job_(job), x_(5 - 10 * (column + 0.5) / job.width), y_(10 * (row + 0.5) / job.height - 5) {}

  BENCH_ANYWHERE Hit step() {
    update(x_, y_, 31.1, -43.4, xx_, yy_);
    update(y_, x_, -43.3, 22.2, yy_, xx_);
    const double error_x = std::sqrt(errors_ * xx_) + placing;
    const double error_y = std::sqrt(errors_ * yy_) + placing;
    lost_ = lost_ || error_x + error_y > 0.02;  // further out, derivatives no longer tell
    if (lost_) return {{0, 0}, {0, 0}, true};
    return {span(5 - x_, error_x, job_.width), span(y_ + 5, error_y, job_.height), false};
  }

  BENCH_ANYWHERE bool in_view() const { return x_ > -5 && x_ <= 5 && y_ >= -5 && y_ < 5; }

 private:
  static constexpr double placing = 2e-6;  // between a pixel and a point: a few roundings below 10

  BENCH_ANYWHERE static Span span(double distance, double error, int pixels) {
    return {static_cast<int>(std::floor((distance - error) / 10 * pixels)),
            static_cast<int>(std::floor((distance + error) / 10 * pixels))};
  }

  // Moves u, which is x or y; v is the other.
  BENCH_ANYWHERE void update(double& u, double v, double outer_rate, double inner_rate, double& uu,
                             double vv) {
    constexpr double pi = 3.14159265358979323846;
    const double a = job_.a;
    const double inner = inner_rate * a + pi * u;
    const double outer = outer_rate * a + v + std::cos(inner);
    u += a * std::cos(outer);

    const double by_v = -a * std::sin(outer);
    const double by_u = 1 - by_v * pi * std::sin(inner);
    const double fresh = 5e-7 + a * 2e-5;
    uu = by_u * by_u * uu + 2 * by_u * by_v * xy_ + by_v * by_v * vv + fresh * fresh;
    xy_ = by_u * xy_ + by_v * vv;
    ++errors_;
  }

  Job job_;
  double x_, y_;
  double xx_ = placing * placing, xy_ = 0, yy_ = placing * placing;
  int errors_ = 2;
  bool lost_ = false;
};

// A channel before it is rounded to a byte.
BENCH_ANYWHERE inline double level(Channel channel, double hits) {
  const double strength = std::fmin(1.0, std::sqrt(hits / hits_for_full_strength));
  return 255 * (1 - channel.depth * std::pow(strength, static_cast<double>(channel.exponent)));
}

// Half a level for rounding to a byte. Float arithmetic, even with __powf, adds under 0.01.
constexpr double level_tolerance = 0.51;

}  // namespace reference
