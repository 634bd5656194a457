// The tokens of the user's files in a preprocessed translation unit.
#pragma once

#include <cstddef>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "tools/base/finding.hpp"

namespace rewrite {

// A token's position in a Tokens.
using Index = std::size_t;
inline constexpr Index none = -1;

struct Token {
  enum class Kind { word, literal, punctuation };

  std::string_view text;
  Kind kind = Kind::punctuation;
  int file = 0;
  int line = 0;
  Index partner = none;  // of a bracket, if it has one
};

// An #include of a system header by one of the user's files.
struct SystemInclude {
  std::string header;  // its full path
  base::Location where;
};

// Keeps views into the text. `<` and `>` are always tokens of their own.
class Tokens {
 public:
  explicit Tokens(std::string_view text);

  std::string_view text() const { return text_; }
  Index size() const { return tokens_.size(); }

  // Before the first token and after the last, the text is empty.
  const Token& operator[](Index i) const { return i < tokens_.size() ? tokens_[i] : end_; }

  bool is(Index i, std::string_view text) const { return (*this)[i].text == text; }
  bool is_any(Index i, std::initializer_list<std::string_view> texts) const;
  bool is_word(Index i) const { return (*this)[i].kind == Token::Kind::word; }

  // The next token, after the whole group if `i` opens one. An unclosed group runs to the end.
  Index after(Index i) const;

  // The `>` that closes the template arguments opened at `i`, and the reverse; or `none`.
  Index closing_angle(Index i) const;
  Index opening_angle(Index i) const;

  base::Location where(Index i) const { return {files_[(*this)[i].file], (*this)[i].line}; }

  // The tokens from `first` up to but without `end`, on one line.
  std::string spelling(Index first, Index end) const;

  const std::vector<std::string>& user_files() const { return user_files_; }
  const std::vector<SystemInclude>& system_includes() const { return system_includes_; }

  // The whole #pragma lines of the user's files.
  const std::vector<std::string_view>& pragmas() const { return pragmas_; }

 private:
  friend class Lexer;

  std::string_view text_;
  std::vector<Token> tokens_;
  Token end_;
  std::vector<std::string> files_{""};
  std::vector<std::string> user_files_;
  std::vector<SystemInclude> system_includes_;
  std::vector<std::string_view> pragmas_;
};

// Searches that start at each of many tokens look no further than this, which keeps time linear.
inline constexpr Index search_limit = 512;

// The line that tells the compiler where the next line comes from, with newlines around it.
std::string line_marker(const base::Location& where);

}  // namespace rewrite
