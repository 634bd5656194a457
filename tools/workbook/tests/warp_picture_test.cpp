#include "tools/workbook/commands/warp_picture.hpp"

#include <doctest/doctest.h>

namespace {

emu::WarpSample strided(int first, int stride, unsigned width, bool shared = false) {
  emu::WarpSample sample{.buffer = "a<b", .shared = shared, .width = width};
  for (int lane = 0; lane < 32; ++lane) sample.offsets.push_back(first + lane * stride);
  return sample;
}

}  // namespace

TEST_CASE("a warp's waste is its sectors or passes over the least that would do") {
  CHECK(workbook::waste_of(strided(0, 4, 4)) == 1);
  CHECK(workbook::waste_of(strided(4, 4, 4)) == 1.25);
  CHECK(workbook::waste_of(strided(0, 128, 4)) == 8);
  CHECK(workbook::waste_of(strided(0, 16, 16)) == 1);
  CHECK(workbook::waste_of(strided(0, 128, 4, true)) == 32);
  CHECK(workbook::waste_of(strided(0, 132, 4, true)) == 1);
  CHECK(workbook::waste_of(strided(0, 0, 4, true)) == 1);
}

TEST_CASE("the pictures place lanes on their words, and a buffer's name stays text") {
  CHECK(workbook::warp_text(strided(0, 8, 4)).starts_with("      +0 | 0  .  1  .  2  .  3  .| 4"));
  CHECK(workbook::warp_svg(strided(0, 8, 4)).contains("a&#60;b"));
}
