// A kernel stays an ordinary function, so that overloads, templates and conversions work as they do
// under nvcc. Its body moves into a lambda with the same parameters, which each thread calls:
//
//   __global__ void fill(int* out) { ::cuemu::Kernel<decltype(out)>::launch(0,
//       [](::cuemu::Parameter<decltype(out)> out) { BODY }, out); }
#include <fmt/format.h>

#include "tools/emulator/rewrite/passes.hpp"

namespace rewrite {
namespace {

// Each list is empty or starts with a comma.
struct ParameterLists {
  std::string types, declarations, arguments;
};

ParameterLists list_parameters(const Tokens& tokens, Index open) {
  ParameterLists lists;
  for (const Declarator& parameter : parameters_in(tokens, open)) {
    if (parameter.name == none) {
      lists.types += ", ::cuemu::Unnamed";
      lists.declarations += ", ::cuemu::Unnamed";
      lists.arguments += ", ::cuemu::Unnamed()";
      continue;
    }
    const std::string_view name = tokens[parameter.name].text;
    const std::string_view dots = parameter.ellipsis != none ? "..." : "";
    lists.types += fmt::format(", decltype({}){}", name, dots);
    lists.declarations += fmt::format(", ::cuemu::Parameter<decltype({0})>{1} {0}", name, dots);
    lists.arguments += fmt::format(", {}{}", name, dots);
  }
  return lists;
}

std::string_view without_comma(std::string_view list) {
  return list.substr(list.empty() ? 0 : 2);
}

std::string thread_limit(const Tokens& tokens, const Declaration& kernel) {
  const Index bounds = kernel.find(tokens, {"__launch_bounds__"});
  if (bounds == none || !tokens.is(bounds + 1, "(")) return "0";
  return "::cuemu::thread_limit" + tokens.spelling(bounds + 1, tokens.after(bounds + 1));
}

// Inside the lambda, __func__ and its kin would name the lambda. Returns what they become.
std::string keep_function_names(Work& work, Index body) {
  std::string constants;
  for (const std::string_view name : {"__func__", "__FUNCTION__", "__PRETTY_FUNCTION__"}) {
    bool used = false;
    for (Index i = body; i < work.tokens[body].partner; ++i) {
      if (!work.tokens.is(i, name)) continue;
      work.edits.replace(work.tokens[i].text, fmt::format("cuemu{}", name));
      used = true;
    }
    if (used) constants += fmt::format(" static const char* const cuemu{0} = {0};", name);
  }
  return constants;
}

}  // namespace

void rewrite_kernel(Work& work, const Declaration& kernel) {
  const Tokens& tokens = work.tokens;
  if (!kernel.has_body(tokens) || kernel.declarators.empty()) return;
  const ParameterLists lists = list_parameters(tokens, kernel.declarators.back().parameters);
  work.edits.insert_before(
      tokens[kernel.end].text,
      fmt::format("{{{} ::cuemu::Kernel<{}>::launch({}, []({}) -> void ",
                  keep_function_names(work, kernel.end), without_comma(lists.types),
                  thread_limit(tokens, kernel), without_comma(lists.declarations)));
  work.edits.insert_after(tokens[tokens[kernel.end].partner].text, lists.arguments + "); }");
}

}  // namespace rewrite
