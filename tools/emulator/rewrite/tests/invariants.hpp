// What must hold for any input at all. The property tests and the fuzzer share it.
#pragma once

#include <algorithm>
#include <string_view>

#include "tools/emulator/rewrite/rewrite.hpp"

namespace rewrite {

inline bool keeps_its_lines(std::string_view text) {
  const auto lines = [](std::string_view part) {
    return std::count(part.begin(), part.end(), '\n');
  };
  const Tokens tokens(text);
  return lines(to_cpp(tokens).text) == lines(text) && lines(to_clang_cuda(tokens)) == lines(text);
}

inline bool merges_with_itself(std::string_view text) {
  const Tokens tokens(text);
  return merge_sides(tokens, tokens) == text;
}

}  // namespace rewrite
