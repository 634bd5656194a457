// A __shared__ declaration becomes a typedef, and each name a reference to the runtime's storage:
//
//   typedef float cuemu_type_7_tile[32]; static SharedDeclaration cuemu_shared_7 = ...;
//   auto& tile = *(cuemu_type_7_tile*)::cuemu::shared(&cuemu_shared_7);
//
// A __device__, __constant__ or __managed__ variable stays as it is, and is registered.
#include <fmt/format.h>

#include "tools/emulator/rewrite/passes.hpp"

namespace rewrite {
namespace {

// By the tag the compiler knows that the runtime must not see these accesses.
constexpr std::string_view own_static = R"(static __attribute__((abi_tag("cuemu"))) )";

}  // namespace

void rewrite_shared(Work& work, const Declaration& variables, bool local) {
  const Tokens& tokens = work.tokens;
  for (Index i = variables.first; i < variables.end; i = tokens.after(i)) {
    if (tokens.is_any(i, {"static", "extern"})) work.edits.erase(tokens[i].text);
    if (tokens.is(i, "__shared__")) work.edits.replace(tokens[i].text, "typedef");
    if (tokens.is(i, "alignas")) work.erase(i, tokens.after(i + 1));
  }
  const bool dynamic = variables.find(tokens, {"extern"}) != none;
  for (const Declarator& variable : variables.declarators) {
    if (variable.name == none) continue;
    const std::string_view name = tokens[variable.name].text;
    if (variable.initialised) {
      work.refuse(base::Kind::compile_error, variable.name,
                  fmt::format("the __shared__ variable '{}' cannot have an initialiser", name));
    }
    // The runtime hears only the type of an array whose index is out of bounds.
    const std::string type = fmt::format("cuemu_type_{}_{}", variable.name, name);
    work.edits.replace(tokens[variable.name].text, type);
    work.edits.insert_after(
        tokens[variables.end].text,
        fmt::format(" static ::cuemu::SharedDeclaration cuemu_shared_{0} ="
                    " ::cuemu::declare_shared<{4}, {1}>(\"{2}\");"
                    " {3}auto& {2} = *({4}*)::cuemu::shared(&cuemu_shared_{0});",
                    variable.name, dynamic, name, local ? "" : own_static, type));
  }
}

void register_variables(Work& work, const Declaration& variables) {
  const Tokens& tokens = work.tokens;
  const auto has = [&](std::string_view word) { return variables.find(tokens, {word}) != none; };
  const char* space = has("__managed__") ? "managed" : has("__constant__") ? "constant" : "global";
  const bool external = has("extern");
  const Index qualifier = variables.find(tokens, {"__device__", "__constant__", "__managed__"});
  if (work.variables == Variables::per_file && qualifier != none && !external && !has("static")) {
    work.edits.insert_after(tokens[qualifier].text, " static ");
  }
  for (const Declarator& variable : variables.declarators) {
    if (variable.name == none || (external && !variable.initialised)) continue;
    work.edits.insert_after(tokens[variables.end].text,
                            fmt::format(" {}const bool cuemu_known_{} = "
                                        "::cuemu::device_variable<::cuemu::Space::{}>({}, \"{}\");",
                                        own_static, variable.name, space,
                                        tokens.spelling(variable.name_first, variable.name + 1),
                                        tokens[variable.name].text));
  }
}

}  // namespace rewrite
