#include "tools/emulator/runtime/memory/written.hpp"

#include <algorithm>
#include <cmath>
#include <random>
#include <string>

#include <doctest/doctest.h>

namespace emu {
namespace {

TEST_CASE("the record of written bytes agrees with one kept byte by byte") {
  constexpr std::size_t size = 200;
  std::mt19937 random(1);
  Written written(size);
  std::string expected(size, 'u');
  for (int step = 0; step < 20000; ++step) {
    const std::size_t bytes = random() % (step % 2 == 0 ? 17 : size + 1);
    const std::size_t offset = random() % (size - bytes + 1), other = random() % (size - bytes + 1);
    const std::string part = expected.substr(offset, bytes);
    REQUIRE(written.all(offset, bytes) == (!part.contains('u')));
    REQUIRE(written.none(offset, bytes) == (!part.contains('w')));
    REQUIRE(written.first_unset(offset, bytes) == offset + std::min(bytes, part.find('u')));
    if (const unsigned choice = random() % 3; choice == 0) {
      written.set(other, bytes);
      expected.replace(other, bytes, bytes, 'w');
    } else if (choice == 1) {
      written.assign(other, bytes, false);
      expected.replace(other, bytes, bytes, 'u');
    } else {
      written.copy(other, written, offset, bytes);
      expected.replace(other, bytes, part);
    }
  }
}

TEST_CASE("poison is a NaN at every width, and is recognised at any offset") {
  std::vector<double> doubles(5);
  std::vector<float> floats(7);
  poison(doubles.data(), doubles.size() * sizeof(double));
  poison(floats.data(), floats.size() * sizeof(float));
  CHECK(std::isnan(doubles.back()));
  CHECK(std::isnan(floats.back()));
  std::string bytes(11, ' ');
  poison(bytes.data(), 10);
  CHECK(is_poison(&bytes[3], 3, 7));
  CHECK_FALSE(is_poison(&bytes[3], 3, 8));
}

}  // namespace
}  // namespace emu
