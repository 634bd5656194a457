#include "tools/compiler/host_calls.hpp"

#include <set>

namespace compiler {
namespace {

// A member for the device alone, other than an operator.
bool has_device_member(const rewrite::Tokens& tokens) {
  std::vector<bool> in_class{false};
  bool class_is_next = false;
  for (rewrite::Index i = 0; i < tokens.size(); ++i) {
    if (tokens.is(i, "template") && tokens.closing_angle(i + 1) != rewrite::none) {
      i = tokens.closing_angle(i + 1);
    }
    if (tokens.is(i, "{")) in_class.push_back(class_is_next);
    if (tokens.is(i, "}") && in_class.size() > 1) in_class.pop_back();
    if (tokens.is_any(i, {"{", "}", ";"})) class_is_next = false;
    if (tokens.is_any(i, {"struct", "class", "union"})) class_is_next = true;
    if (!in_class.back() || !tokens.is(i, "__device__")) continue;
    if (tokens.is(i - 1, "__host__") || tokens.is(i + 1, "__host__")) continue;
    while (i + 1 < tokens.size() && !tokens.is_any(i + 1, {"(", "{", "}", ";"})) ++i;
    if (!tokens.is(i, "operator")) return true;
  }
  return false;
}

// The host would call a device lambda that captures nothing through a pointer to a function.
bool calls_device_lambda(const rewrite::Tokens& tokens) {
  std::set<std::string_view> lambdas;
  for (rewrite::Index i = 0; i < tokens.size(); ++i) {
    if (tokens.is(i + 1, "(") && lambdas.contains(tokens[i].text)) return true;
    if (tokens.is(i + 1, "=") && tokens.is(i + 2, "[") && tokens.is(i + 4, "__device__")) {
      lambdas.insert(tokens[i].text);
    }
  }
  return false;
}

}  // namespace

bool may_hide_host_calls(const rewrite::Tokens& tokens) {
  return has_device_member(tokens) || calls_device_lambda(tokens);
}

}  // namespace compiler
