// Ends a test program that cannot run on this machine, so that Meson reports it as skipped.
#pragma once

#include <cstdlib>
#include <string_view>

#include <fmt/format.h>

[[noreturn]] inline void skip_test(std::string_view reason) {
  constexpr int meson_skip = 77;
  fmt::print("Skipped: {}\n", reason);
  std::exit(meson_skip);
}
