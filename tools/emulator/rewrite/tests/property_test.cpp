// Properties of the rewrite, on programs and on noise that are made from fixed seeds.
#include <map>
#include <random>

#include <doctest/doctest.h>

#include "tools/emulator/rewrite/tests/invariants.hpp"

namespace rewrite {
namespace {

using Choices = std::vector<std::string_view>;

// Expands a small grammar of CUDA. Words are separated by spaces, capitals name rules, and each
// `mark` becomes a name of its own, to be looked for afterwards.
class Generator {
 public:
  explicit Generator(unsigned seed) : random_(seed) {}

  std::string_view pick(const Choices& choices) { return choices[random_() % choices.size()]; }

  std::vector<std::string> words(std::string_view rule) {
    expand(rule, 0);
    return std::move(words_);
  }

  std::string with_trivia(const std::vector<std::string>& words) {
    std::string text;
    for (const std::string& word : words) {
      text += word;
      text += pick({" ", " ", " ", "\n", "\t", "\n\n", " /* <<< { \n */ ", " // __global__ (\n"});
    }
    return text;
  }

 private:
  void expand(std::string_view phrase, int depth) {
    while (!phrase.empty()) {
      const std::string_view word = phrase.substr(0, phrase.find(' '));
      phrase.remove_prefix(std::min(word.size() + 1, phrase.size()));
      if (const auto rule = grammar().find(word); rule != grammar().end()) {
        expand(depth > 6 ? rule->second[0] : pick(rule->second), depth + 1);
      } else {
        words_.push_back(word == "mark" ? "mark" + std::to_string(words_.size())
                                        : std::string(word));
      }
    }
  }

  // The first choice of each rule ends the recursion.
  static const std::map<std::string_view, Choices>& grammar() {
    static const std::map<std::string_view, Choices> rules{
        {"ITEM",
         {"int mark ;", "ITEM ITEM", "namespace n { ITEM ITEM }", "SHARED",
          "__global__ void k ( PARAMETERS ) BLOCK", "__global__ void k ( PARAMETERS ) ;",
          "template < class T > __global__ __launch_bounds__ ( N ) void k ( PARAMETERS ) BLOCK",
          "__host__ __device__ TYPE f ( PARAMETERS ) BLOCK",
          "__constant__ TYPE v [ 2 ] = { VALUE } ;",
          "struct S { __device__ S ( ) : a ( VALUE ) , b { } BLOCK int mark ; } ;"}},
        {"PARAMETERS",
         {"TYPE p", "", "TYPE", "TYPE * p , TYPE & q = VALUE", "TYPE p [ ] , T ... q"}},
        {"TYPE", {"int", "unsigned long", "const T", "a :: B < int , C < 2 > >"}},
        {"BLOCK", {"{ }", "{ STATEMENT STATEMENT STATEMENT }"}},
        {"STATEMENT",
         {"mark = VALUE ;", "BLOCK", "SHARED", "LAUNCH ;", "if ( VALUE ) LAUNCH ; else LAUNCH ;",
          "g ( [ = ] __device__ ( PARAMETERS ) BLOCK ) ;", "asm ( R\"(a\nb)\" ) ;"}},
        {"SHARED",
         {"__shared__ TYPE s ;", "extern __shared__ TYPE s [ ] ;",
          "static volatile TYPE __shared__ s [ VALUE ] , * t ;",
          "__shared__ union { int mark ; } s ;"}},
        {"LAUNCH",
         {"CALLEE <<< VALUE , VALUE >>> ( VALUE )", "CALLEE << < 1 , VALUE , 0 , mark >> > ( )"}},
        {"CALLEE", {"k", "n :: k < TYPE >", "( * k )", "k [ 0 ] -> k"}},
        {"VALUE",
         {"mark", "1'0", "VALUE >> VALUE", "( VALUE < VALUE )", "f < TYPE > ( VALUE )",
          "\"<<<\\\"{\"", "'}'", "R\"-(\n)\">>>()-\""}},
    };
    return rules;
  }

  std::mt19937 random_;
  std::vector<std::string> words_;
};

std::map<std::string, int> lines_of_marks(const std::string& text) {
  std::map<std::string, int> lines;
  const Tokens tokens(text);
  for (Index i = 0; i < tokens.size(); ++i) {
    if (tokens[i].text.starts_with("mark")) lines[std::string(tokens[i].text)] = tokens[i].line;
  }
  return lines;
}

// The rewritten program, without its layout.
std::string essence(const std::string& text) {
  const std::string result = to_cpp(Tokens(text)).text;
  const Tokens tokens(result);
  std::string joined;
  for (Index i = 0; i < tokens.size(); ++i) joined += tokens[i].text;
  std::erase(joined, '\r');
  return joined;
}

bool is_plain_cpp(const std::string& text) {
  const Tokens tokens(text);
  for (Index i = 0; i < tokens.size(); ++i) {
    const bool unpaired =
        tokens.is_any(i, {"(", ")", "[", "]", "{", "}"}) && tokens[i].partner == none;
    const bool launch = tokens.is(i, "<") && tokens.is(i + 1, "<") && tokens.is(i + 2, "<");
    if (unpaired || launch || tokens.is(i, "__shared__")) return false;
  }
  return true;
}

TEST_CASE("a program becomes plain C++, and the user's code stays on its lines") {
  for (unsigned seed = 0; seed < 400; ++seed) {
    Generator generator(seed);
    const std::string text = generator.with_trivia(generator.words("ITEM ITEM ITEM"));
    CAPTURE(text);
    const Rewritten result = to_cpp(Tokens(text));
    REQUIRE(result.findings.empty());
    REQUIRE(is_plain_cpp(result.text));
    REQUIRE(lines_of_marks(result.text) == lines_of_marks(text));
    REQUIRE(keeps_its_lines(text));
  }
}

TEST_CASE("layout, comments, CRLF and a byte-order mark change nothing") {
  for (unsigned seed = 0; seed < 200; ++seed) {
    Generator generator(seed);
    const std::vector<std::string> words = generator.words("ITEM ITEM");
    const std::string text = generator.with_trivia(words);
    std::string windows = "\xEF\xBB\xBF";
    for (const char c : generator.with_trivia(words))
      windows += c == '\n' ? "\r\n" : std::string(1, c);
    CAPTURE(windows);
    REQUIRE(essence(windows) == essence(text));
  }
}

TEST_CASE("a program with words lost, doubled or swapped keeps its lines") {
  for (unsigned seed = 0; seed < 1500; ++seed) {
    Generator generator(seed);
    std::vector<std::string> words = generator.words("ITEM ITEM");
    std::mt19937 random(seed);
    for (int damage = 0; damage < 4; ++damage) {
      words[random() % words.size()] =
          generator.pick({"", "\"", "\n# 1 \"", "/*", "R\"(", words[random() % words.size()]});
    }
    const std::string text = generator.with_trivia(words);
    CAPTURE(text);
    REQUIRE(keeps_its_lines(text));
    REQUIRE(merges_with_itself(text));
  }
}

}  // namespace
}  // namespace rewrite
