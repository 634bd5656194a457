#include "tools/emulator/rewrite/rewrite.hpp"

#include <algorithm>

#include "tools/emulator/rewrite/passes.hpp"

namespace rewrite {
namespace {

// They change no result, and the preprocessor leaves their macros unexpanded.
void erase_unroll_pragmas(Work& work) {
  for (const std::string_view pragma : work.tokens.pragmas()) {
    if (pragma.find("unroll") != std::string_view::npos) work.edits.erase(pragma);
  }
}

// Only the statements that run are refused: shared helper files often hold some that never do.
void rewrite_inline_ptx(Work& work, Index keyword) {
  const Tokens& tokens = work.tokens;
  const Index open = keyword + (tokens.is_any(keyword + 1, {"volatile", "__volatile__"}) ? 2 : 1);
  if (!tokens.is(open, "(") || tokens[open].partner == none) return;
  if (tokens.is(open + 1, "\"\"") && tokens.is_any(open + 2, {":", "::", ")"})) return;
  work.erase(keyword, tokens.after(open));
  work.edits.replace(tokens[keyword].text, "::cuemu::unsupported(\"inline PTX (asm)\")");
}

bool opens_lambda(const Tokens& tokens, Index i) {
  return tokens.is(i, "[") && !tokens.is(i + 1, "[") && tokens[i].partner != none &&
         tokens.is_any(i - 1, {"=", "(", ",", ";", "{", "}", "return"});
}

// A jump may not pass a local reference, and a lambda or a local class could not share it.
bool allows_local_references(const Tokens& tokens, Index body) {
  for (Index i = body; i < tokens[body].partner; ++i) {
    if (opens_lambda(tokens, i) || tokens.is_any(i, {"goto", "switch", "struct", "class"}))
      return false;
  }
  return true;
}

void rewrite_variables(Work& work, const Declaration& variables, bool local_references) {
  if (variables.is_template) {
    work.refuse(base::Kind::unsupported, variables.first,
                "the emulator does not support variable templates in device memory");
  } else if (variables.find(work.tokens, {"__shared__"}) != none) {
    rewrite_shared(work, variables, local_references);
  } else {
    register_variables(work, variables);
  }
}

bool is_qualifier(const Tokens& tokens, Index i) {
  return tokens.is_any(i,
                       {"__global__", "__device__", "__shared__", "__constant__", "__managed__"});
}

void rewrite_declarations(Work& work) {
  const Tokens& tokens = work.tokens;
  Index declaration_end = 0;
  Index device_code_end = 0;
  bool local_references = false;
  std::set<std::string_view> device_functions;
  for (Index i = 0; i < tokens.size(); ++i) {
    if (i < device_code_end && tokens.is_any(i, {"asm", "__asm", "__asm__"})) {
      rewrite_inline_ptx(work, i);
    }
    if (i < declaration_end || !is_qualifier(tokens, i)) continue;
    const Declaration declaration = declaration_around(tokens, i);
    if (declaration.end == none) continue;
    declaration_end = declaration.end;
    if (declaration.is_function && !declaration.declarators.empty()) {
      device_functions.insert(tokens[declaration.declarators.back().name].text);
    }
    if (!declaration.is_function) {
      rewrite_variables(work, declaration, i < device_code_end && local_references);
    } else if (i >= device_code_end && declaration.has_body(tokens)) {
      device_code_end = tokens[declaration.end].partner;
      local_references = allows_local_references(tokens, declaration.end);
      if (declaration.find(tokens, {"__global__"}) != none) rewrite_kernel(work, declaration);
    }
  }
  refuse_built_ins_on_host(work, device_functions);
}

}  // namespace

Rewritten to_cpp(const Tokens& tokens) {
  Work work{tokens, Edits(tokens.text())};
  erase_unroll_pragmas(work);
  rewrite_declarations(work);
  rewrite_launches(work);
  return {work.edits.apply(), std::move(work.findings)};
}

std::string to_clang_cuda(const Tokens& tokens) {
  Work work{tokens, Edits(tokens.text())};
  erase_unroll_pragmas(work);
  join_launch_signs(work);
  for (Index i = 0; i < tokens.size(); ++i) {
    if (tokens.is_any(i, {"__global__", "__device__"})) {
      const Declaration declaration = declaration_around(tokens, i);
      if (declaration.end == none) continue;
      // clang then checks it only for the side that calls it.
      const bool both = declaration.find(tokens, {"__host__"}) != none;
      if (both && !declaration.declarators.empty())
        work.edits.insert_after(tokens[i].text, " inline ");
      i = tokens.after(declaration.end) - 1;
    } else if (opens_lambda(tokens, i) && tokens.is_any(tokens.after(i), {"(", "{"})) {
      // clang would let it run on both sides.
      work.edits.insert_after(tokens[tokens[i].partner].text, " __host__ ");
    }
  }
  return work.edits.apply();
}

}  // namespace rewrite
