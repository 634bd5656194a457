#include "tools/emulator/rewrite/declarations.hpp"

#include <algorithm>

namespace rewrite {
namespace {

bool is_specifier(const Tokens& tokens, Index i) {
  return tokens.is_any(
      i,
      {"const",         "volatile",     "static",       "extern",     "inline",     "constexpr",
       "register",      "typename",     "friend",       "virtual",    "explicit",   "mutable",
       "template",      "thread_local", "__restrict__", "__restrict", "__inline__", "__inline",
       "__extension__", "__host__",     "__device__",   "__global__", "__shared__", "__constant__",
       "__managed__",   "__noinline__"});
}

bool is_type_keyword(const Tokens& tokens, Index i) {
  return tokens.is_any(
      i, {"void", "bool", "char", "short", "int", "long", "float", "double", "signed", "unsigned",
          "auto", "wchar_t", "char8_t", "char16_t", "char32_t", "__int128", "_Complex"});
}

// The token after an attribute that starts at `i`; `i` itself when none does.
Index skip_attribute(const Tokens& tokens, Index i) {
  if (tokens.is(i, "[") && tokens.is(i + 1, "[")) return tokens.after(i);
  const bool named = tokens.is_any(i, {"__attribute__", "alignas", "__launch_bounds__"});
  return named && tokens.is(i + 1, "(") ? tokens.after(i + 1) : i;
}

// Skips `struct Name {...}`, where both the name and the body may be missing.
Index skip_class(const Tokens& tokens, Index i) {
  ++i;
  while (skip_attribute(tokens, i) != i) i = skip_attribute(tokens, i);
  if (tokens.is_word(i)) ++i;
  return tokens.is(i, "{") ? tokens.after(i) : i;
}

// Skips to the comma or semicolon after an initialiser or a default argument.
Index skip_initialiser(const Tokens& tokens, Index i) {
  while (i < tokens.size() && !tokens.is_any(i, {",", ";", ")", "}"})) {
    const bool may_be_template = tokens.is(i, "<") && tokens.is_word(i - 1);
    const Index closer = may_be_template ? tokens.closing_angle(i) : none;
    const bool is_template =
        closer != none && tokens.is_any(closer + 1, {"(", "{", "::", ",", ";", ")"});
    i = is_template ? closer + 1 : tokens.after(i);
  }
  return i;
}

// Reads declarators one after another, with the type in front of them.
class Reader {
 public:
  Reader(const Tokens& tokens, Index first) : tokens_(tokens), at_(first) {}

  Index at() const { return at_; }
  void skip_comma() { ++at_; }
  void expect_type() { has_type_ = false; }

  // Stops at the token after it, or after the parameters of a function.
  Declarator read() {
    declarator_ = {};
    open_groups_ = 0;
    grouped_ = false;
    while (at_ < tokens_.size() && declarator_.parameters == none && step()) {
    }
    if (declarator_.end == none) declarator_.end = at_;
    return declarator_;
  }

 private:
  bool named() const { return declarator_.name != none; }

  // False at the end of the declarator.
  bool step() {
    if (const Index next = skip_attribute(tokens_, at_); next != at_) {
      at_ = next;
    } else if (tokens_.is_word(at_)) {
      read_word();
    } else if (tokens_.is(at_, "(")) {
      read_parenthesis();
    } else if (tokens_.is(at_, "=") || (tokens_.is(at_, "{") && named())) {
      read_initialiser();
    } else if (tokens_.is(at_, "<")) {
      const Index closer = tokens_.closing_angle(at_);
      if (closer == none) return false;
      at_ = closer + 1;
    } else if (tokens_.is(at_, ")") && open_groups_ > 0) {
      --open_groups_;
      ++at_;
    } else if (tokens_.is_any(at_, {",", ";", ")", "{", "}"})) {
      return false;
    } else {
      if (tokens_.is(at_, "...")) declarator_.ellipsis = at_;
      if (tokens_.is(at_, "*")) declarator_.name = none;  // after `Class::`
      at_ = tokens_.after(at_);
    }
    return true;
  }

  void read_word() {
    if (tokens_.is_any(at_, {"struct", "class", "union", "enum"})) {
      has_type_ = true;
      at_ = skip_class(tokens_, at_);
    } else if (tokens_.is_any(at_, {"decltype", "__typeof__", "typeof"})) {
      has_type_ = true;
      at_ = tokens_.after(at_ + 1);
    } else if (tokens_.is(at_, "operator")) {
      read_operator();
    } else {
      if (is_type_keyword(tokens_, at_)) {
        has_type_ = true;
      } else if (!is_specifier(tokens_, at_)) {
        read_identifier();
      }
      ++at_;
    }
  }

  void read_identifier() {
    const bool continues = tokens_.is_any(at_ - 1, {"::", "template"});
    if (continues ? named() : has_type_) {
      if (!continues) declarator_.name_first = at_;
      declarator_.name = at_;
    }
    has_type_ = true;
  }

  void read_operator() {
    declarator_.name_first = declarator_.name = at_;
    at_ = tokens_.after(at_ + 1);
    while (at_ < tokens_.size() && !tokens_.is_any(at_, {"(", ";"})) at_ = tokens_.after(at_);
  }

  void read_parenthesis() {
    const bool wraps_name = tokens_.is_any(at_ + 1, {"*", "&"}) ||
                            (tokens_.is(at_ + 2, ")") && tokens_.is_any(at_ + 3, {"(", "["}));
    const bool holds_value = tokens_[at_ + 1].kind == Token::Kind::literal ||
                             tokens_.is_any(at_ + 1, {"-", "{", "true", "false", "nullptr"});
    if (!named() && has_type_ && wraps_name) {
      ++open_groups_;
      grouped_ = tokens_.is_any(at_ + 1, {"*", "&"});
      ++at_;
    } else if (named() && holds_value) {
      read_initialiser();
    } else {
      // After `(*name)`, the list belongs to the type of a pointer.
      if (!grouped_ || open_groups_ > 0) declarator_.parameters = at_;
      at_ = tokens_.after(at_);
    }
  }

  void read_initialiser() {
    declarator_.initialised = true;
    declarator_.end = at_;
    at_ = skip_initialiser(tokens_, at_);
  }

  const Tokens& tokens_;
  Index at_;
  Declarator declarator_;
  int open_groups_ = 0;
  bool grouped_ = false;
  bool has_type_ = false;
};

bool ends_capture_list(const Tokens& tokens, Index i) {
  return tokens.is(i, "]") && tokens[i].partner != none && !tokens.is(tokens[i].partner + 1, "[");
}

// The first token of the statement, or the one after a lambda's capture list.
Index start_of_declaration(const Tokens& tokens, Index i) {
  for (Index steps = 0; i > 0 && steps < search_limit; ++steps) {
    if (tokens.is_any(i - 1, {";", "{", "}", ":", "(", "["})) break;
    if (ends_capture_list(tokens, i - 1)) break;
    i = tokens[i - 1].partner != none ? tokens[i - 1].partner : i - 1;
  }
  return i;
}

// From after the parameters to the `;`, or to the `{` that is not part of a member's initialiser.
Index end_of_function_head(const Tokens& tokens, Index i) {
  bool in_initialisers = false;
  for (Index steps = 0; i < tokens.size() && steps < search_limit; i = tokens.after(i), ++steps) {
    in_initialisers = in_initialisers || tokens.is(i, ":");
    const bool follows_name = tokens.is_word(i - 1) || tokens.is(i - 1, ">");
    if (tokens.is(i, ";") || (tokens.is(i, "{") && !(in_initialisers && follows_name))) return i;
    if (tokens.is_any(i, {")", "]", "}"})) break;
  }
  return none;
}

}  // namespace

Index Declaration::find(const Tokens& tokens, std::initializer_list<std::string_view> words) const {
  for (Index i = first; end != none && i < end; i = tokens.after(i)) {
    if (tokens.is_any(i, words)) return i;
  }
  return none;
}

Declaration declaration_around(const Tokens& tokens, Index qualifier) {
  Declaration declaration{.first = start_of_declaration(tokens, qualifier)};
  if (ends_capture_list(tokens, declaration.first - 1)) {
    declaration.is_function = true;
    declaration.end = end_of_function_head(tokens, qualifier);
    declaration.read_until = declaration.end != none ? declaration.end : qualifier + 1;
    return declaration;
  }
  declaration.is_template = tokens.is(declaration.first, "template");
  for (Reader reader(tokens, declaration.first);; reader.skip_comma()) {
    declaration.declarators.push_back(reader.read());
    declaration.read_until = std::max(reader.at(), qualifier + 1);
    if (declaration.declarators.back().parameters != none) {
      declaration.is_function = true;
      declaration.end = end_of_function_head(tokens, reader.at());
      break;
    }
    if (tokens.is(reader.at(), ";")) declaration.end = reader.at();
    if (!tokens.is(reader.at(), ",")) break;
  }
  if (declaration.end < qualifier) declaration.end = none;
  if (declaration.end != none) declaration.read_until = declaration.end;
  return declaration;
}

std::vector<Declarator> parameters_in(const Tokens& tokens, Index open) {
  std::vector<Declarator> parameters;
  if (tokens.is(open + 1, ")") || (tokens.is(open + 1, "void") && tokens.is(open + 2, ")"))) {
    return parameters;
  }
  for (Reader reader(tokens, open + 1);; reader.skip_comma()) {
    reader.expect_type();
    parameters.push_back(reader.read());
    if (!tokens.is(reader.at(), ",")) return parameters;
  }
}

}  // namespace rewrite
