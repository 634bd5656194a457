// Reads just enough of a C++ declaration to find the names that it declares.
#pragma once

#include <initializer_list>
#include <string_view>
#include <vector>

#include "tools/emulator/rewrite/tokens.hpp"

namespace rewrite {

struct Declarator {
  Index name_first = none;  // differs from `name` in `space::name`
  Index name = none;        // `none` for a parameter without one
  Index parameters = none;  // the `(` of a function's list
  Index ellipsis = none;    // of a pack
  Index end = none;         // where the initialiser starts, or else the token that follows
  bool initialised = false;
};

struct Declaration {
  Index first = none;
  Index end = none;      // its `;`, or the `{` of a function's body; `none` when it is malformed
  Index read_until = 0;  // past the qualifier, even then
  bool is_function = false;
  bool is_template = false;
  std::vector<Declarator> declarators;

  bool has_body(const Tokens& tokens) const {
    return is_function && tokens.is(end, "{") && tokens[end].partner != none;
  }

  // The first of these words outside brackets, or `none`.
  Index find(const Tokens& tokens, std::initializer_list<std::string_view> words) const;
};

// The declaration, or the lambda, that a qualifier such as __device__ belongs to.
Declaration declaration_around(const Tokens& tokens, Index qualifier);

// One for each parameter in the list that opens at `open`.
std::vector<Declarator> parameters_in(const Tokens& tokens, Index open);

}  // namespace rewrite
