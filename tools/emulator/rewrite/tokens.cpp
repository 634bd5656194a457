#include "tools/emulator/rewrite/tokens.hpp"

#include <algorithm>
#include <charconv>
#include <map>
#include <set>

#include "tools/base/text.hpp"

namespace rewrite {
namespace {

bool is_digit(char c) {
  return c >= '0' && c <= '9';
}

bool is_word_character(char c) {
  return is_digit(c) || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' || c == '$' ||
         static_cast<unsigned char>(c) >= 0x80;
}

// Takes the quoted file name from the front of `text`, and undoes the preprocessor's escapes.
std::string take_file_name(std::string_view& text) {
  std::string name;
  std::size_t i = 1;
  for (; i < text.size() && text[i] != '"'; ++i) {
    char c = text[i];
    if (c == '\\' && i + 1 < text.size()) {
      c = text[++i];
      if (is_digit(c) && i + 2 < text.size()) {
        c = static_cast<char>((c - '0') * 64 + (text[i + 1] - '0') * 8 + (text[i + 2] - '0'));
        i += 2;
      } else if (c == 't' || c == 'n') {
        c = c == 't' ? '\t' : '\n';
      }
    }
    name += c;
  }
  text.remove_prefix(std::min(i + 1, text.size()));
  return name;
}

}  // namespace

class Lexer {
 public:
  explicit Lexer(Tokens& result) : result_(result), text_(result.text_) {}

  void run() {
    at_ = text_.size() - base::without_bom(text_).size();
    while (at_ < text_.size()) {
      const char c = text_[at_];
      if (c == '\n') {
        advance_to(at_ + 1);
        line_is_new_ = true;
      } else if (c == '#' && line_is_new_) {
        read_directive();
      } else if (in_system_header_) {
        skip_to_directive();
      } else if (c == ' ' || (c >= '\t' && c <= '\r')) {
        ++at_;
      } else if (rest().starts_with("//")) {
        advance_to(text_.find('\n', at_));
      } else if (rest().starts_with("/*")) {
        advance_to(end_of("*/", at_ + 2));
      } else {
        read_token();
      }
    }
  }

 private:
  std::string_view rest() const { return text_.substr(at_); }
  char character(std::size_t i) const { return i < text_.size() ? text_[i] : '\0'; }

  std::size_t end_of(std::string_view closer, std::size_t from) const {
    const std::size_t found = text_.find(closer, from);
    return found == std::string_view::npos ? text_.size() : found + closer.size();
  }

  void advance_to(std::size_t end) {
    end = std::min(end, text_.size());
    line_ += std::count(text_.begin() + at_, text_.begin() + end, '\n');
    at_ = end;
  }

  // Lines of system headers are not counted: a marker always follows them.
  void skip_to_directive() { at_ = std::min(text_.find("\n#", at_), text_.size()); }

  void read_directive() {
    const std::string_view line = rest().substr(0, rest().find('\n'));
    at_ += line.size();
    const std::string_view words = base::trimmed(line.substr(1));
    if (!words.empty() && is_digit(words.front())) {
      read_marker(words);
    } else if (words.starts_with("pragma") && !in_system_header_) {
      result_.pragmas_.push_back(line);
    }
  }

  // `12 "file" 1 3`, where flag 1 enters a file and flag 3 marks a system header.
  void read_marker(std::string_view words) {
    int next_line = 0;
    std::from_chars(words.data(), words.data() + words.size(), next_line);
    const std::size_t quote = words.find('"');
    if (quote == std::string_view::npos) return;
    words.remove_prefix(quote);
    const std::string name = take_file_name(words);
    const bool system = words.contains('3') || name.starts_with('<');
    const bool entered = words.contains('1');
    if (system && entered && !in_system_header_ && !name.starts_with('<')) {
      result_.system_includes_.push_back({name, {result_.files_[file_], static_cast<int>(line_)}});
    }
    if (!system) enter_user_file(name, entered || file_ == 0);
    in_system_header_ = system;
    line_ = next_line - 1;
  }

  // A name that only #line gave is no file to read.
  void enter_user_file(const std::string& name, bool was_opened) {
    const auto [entry, is_new] = file_numbers_.emplace(name, result_.files_.size());
    if (is_new) result_.files_.push_back(name);
    if (was_opened && opened_.insert(name).second) result_.user_files_.push_back(name);
    file_ = entry->second;
  }

  std::size_t end_of_quoted(std::size_t quote) const {
    std::size_t i = quote + 1;
    while (i < text_.size() && text_[i] != text_[quote] && text_[i] != '\n') {
      i += text_[i] == '\\' ? 2 : 1;
    }
    return character(i) == text_[quote] ? i + 1 : i;
  }

  std::size_t end_of_raw_string(std::size_t quote) const {
    constexpr std::size_t longest_delimiter = 16;
    const std::string_view start = text_.substr(quote + 1, longest_delimiter + 1);
    const std::size_t length = start.find('(');
    if (length == std::string_view::npos) return end_of_quoted(quote);
    return end_of(")" + std::string(start.substr(0, length)) + '"', quote + length + 2);
  }

  std::size_t end_of_number() const {
    std::size_t i = at_ + 1;
    for (;; ++i) {
      const char c = character(i);
      const bool exponent_sign =
          (c == '+' || c == '-') && std::string_view("eEpP").find(text_[i - 1]) < 4;
      const bool separator = c == '\'' && is_word_character(character(i + 1));
      if (!is_word_character(c) && c != '.' && !exponent_sign && !separator) return i;
    }
  }

  std::pair<Token::Kind, std::size_t> measure_token() const {
    using enum Token::Kind;
    const char c = text_[at_];
    if (is_digit(c) || (c == '.' && is_digit(character(at_ + 1)))) {
      return {literal, end_of_number()};
    }
    if (c == '"' || c == '\'') return {literal, end_of_quoted(at_)};
    if (is_word_character(c)) {
      std::size_t end = at_;
      while (is_word_character(character(end))) ++end;
      const std::string_view name = text_.substr(at_, end - at_);
      const bool raw = name == "R" || name == "u8R" || name == "uR" || name == "UR" || name == "LR";
      if (raw && character(end) == '"') return {literal, end_of_raw_string(end)};
      return {word, end};
    }
    for (const std::string_view sign : {"::", "->", "..."}) {
      if (rest().starts_with(sign)) return {punctuation, at_ + sign.size()};
    }
    return {punctuation, at_ + 1};
  }

  void read_token() {
    const auto [kind, end] = measure_token();
    result_.tokens_.push_back({text_.substr(at_, end - at_), kind, file_, static_cast<int>(line_)});
    if (kind == Token::Kind::punctuation) pair_brackets();
    advance_to(end);
    line_is_new_ = false;
  }

  void pair_brackets() {
    constexpr std::string_view openers = "([{";
    constexpr std::string_view closers = ")]}";
    std::vector<Token>& tokens = result_.tokens_;
    const char c = tokens.back().text.front();
    if (openers.contains(c)) {
      open_.push_back(tokens.size() - 1);
    } else if (!open_.empty() && closers[openers.find(tokens[open_.back()].text.front())] == c) {
      tokens[open_.back()].partner = tokens.size() - 1;
      tokens.back().partner = open_.back();
      open_.pop_back();
    }
  }

  Tokens& result_;
  std::string_view text_;
  std::size_t at_ = 0;
  long long line_ = 1;
  int file_ = 0;
  bool line_is_new_ = true;
  bool in_system_header_ = false;
  std::vector<Index> open_;
  std::map<std::string, int> file_numbers_;
  std::set<std::string> opened_;
};

Tokens::Tokens(std::string_view text) : text_(text) {
  Lexer(*this).run();
}

bool Tokens::is_any(Index i, std::initializer_list<std::string_view> texts) const {
  return std::find(texts.begin(), texts.end(), (*this)[i].text) != texts.end();
}

Index Tokens::after(Index i) const {
  if (i >= size()) return size();
  if (!is_any(i, {"(", "[", "{"})) return i + 1;
  return tokens_[i].partner == none ? size() : tokens_[i].partner + 1;
}

Index Tokens::closing_angle(Index i) const {
  int depth = 0;
  for (Index steps = 0; i < size() && steps < search_limit; i = after(i), ++steps) {
    if (is_any(i, {";", ")", "]", "}"})) break;
    if (is(i, "<") && is(i + 1, "<")) {
      ++i;  // a shift
    } else if (is(i, "<") && !is(i + 1, "=")) {
      ++depth;
    } else if (is(i, ">") && --depth == 0) {
      return i;
    }
  }
  return none;
}

Index Tokens::opening_angle(Index i) const {
  int depth = 0;
  for (Index steps = 0; i < size() && steps < search_limit; --i, ++steps) {
    if (is_any(i, {";", "(", "[", "{"})) break;
    if (tokens_[i].partner != none) {
      i = tokens_[i].partner;
    } else if (is(i, ">") && !(depth > 0 && is(i + 1, "="))) {
      ++depth;
    } else if (is(i, "<") && is_word(i - 1) && !is_any(i + 1, {"<", "="}) && --depth == 0) {
      return i;
    }
  }
  return none;
}

std::string Tokens::spelling(Index first, Index end) const {
  std::string text;
  for (Index i = first; i < std::min(end, size()); ++i) {
    if (i > first && tokens_[i - 1].text.end() != tokens_[i].text.begin()) text += ' ';
    text += tokens_[i].text;
  }
  std::replace(text.begin(), text.end(), '\n', ' ');
  return text;
}

std::string line_marker(const base::Location& where) {
  std::string marker = "\n# " + std::to_string(where.line) + " \"";
  for (const char c : where.file) {
    if (c == '"' || c == '\\' || c == '\n') marker += '\\';
    marker += c == '\n' ? 'n' : c;
  }
  return marker + "\"\n";
}

}  // namespace rewrite
