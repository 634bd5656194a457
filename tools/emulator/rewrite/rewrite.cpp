#include "tools/emulator/rewrite/rewrite.hpp"

#include <algorithm>

#include "tools/emulator/rewrite/passes.hpp"

namespace rewrite {
namespace {

// They change no result, and the preprocessor leaves their macros unexpanded.
void erase_unroll_pragmas(Work& work) {
  for (const std::string_view pragma : work.tokens.pragmas()) {
    if (pragma.contains("unroll")) work.edits.erase(pragma);
  }
}

// It cannot be a macro, because the C++ library uses the same word as an attribute's name.
void erase_noinline_qualifiers(Work& work) {
  const Tokens& tokens = work.tokens;
  for (Index i = 0; i < tokens.size(); ++i) {
    if (tokens.is(i, "__noinline__") && !tokens.is_any(i + 1, {")", "]", ","})) {
      work.edits.erase(tokens[i].text);
    }
  }
}

// Only the statements that run are refused: shared helper files often hold some that never do.
// Returns the last token that it dealt with.
Index rewrite_inline_ptx(Work& work, Index keyword) {
  const Tokens& tokens = work.tokens;
  const Index open = keyword + (tokens.is_any(keyword + 1, {"volatile", "__volatile__"}) ? 2 : 1);
  if (!tokens.is(open, "(") || tokens[open].partner == none) return keyword;
  if (tokens.is(open + 1, "\"\"") && tokens.is_any(open + 2, {":", "::", ")"})) return keyword;
  work.erase(keyword, tokens.after(open));
  work.edits.replace(tokens[keyword].text, "::cuemu::unsupported(\"inline PTX (asm)\")");
  return tokens[open].partner;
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

// Old programs leave it out, and nvcc only warns.
void give_main_a_type(Work& work) {
  const Tokens& tokens = work.tokens;
  for (Index i = 0; i < tokens.size(); i = tokens.after(i)) {
    if (tokens.is(i, "main") && tokens.is_any(i - 1, {"", ";", "}"})) {
      work.edits.insert_before(tokens[i].text, "int ");
    }
  }
}

class DeclarationPass {
 public:
  explicit DeclarationPass(Work& work) : work_(work), tokens_(work.tokens) {}

  // Returns the names of the functions that run on the device.
  std::set<std::string_view> run() {
    Index read_until = 0;
    for (Index i = 0; i < tokens_.size(); ++i) {
      if (i >= inside_.end) inside_ = {};
      if (inside_.end > 0 && tokens_.is_any(i, {"asm", "__asm", "__asm__"})) {
        i = rewrite_inline_ptx(work_, i);
      }
      if (asks_type_of_shared(i)) drop_reference(i);
      if (i < read_until || !places_on_device(i)) continue;
      const Declaration declaration = declaration_around(tokens_, i);
      read_until = declaration.read_until;
      if (declaration.end == none) continue;
      if (declaration.is_function) {
        enter(declaration);
      } else {
        rewrite_variables(declaration);
      }
    }
    return functions_;
  }

 private:
  // The outermost device function around the current token.
  struct Inside {
    Index end = 0;
    bool local_references = false;
    bool device_only = false;
  };

  bool places_on_device(Index i) const {
    return tokens_.is_any(
               i, {"__global__", "__device__", "__shared__", "__constant__", "__managed__"}) ||
           (inside_.device_only && tokens_.is(i, "static") &&
            !tokens_.is_any(i + 1, {"const", "constexpr"}) &&
            !tokens_.is_any(i - 1, {"const", "constexpr"}));
  }

  // The whole of an alignas has been erased.
  bool asks_type_of_shared(Index i) const {
    return tokens_.is(i, "decltype") && shared_.contains(tokens_[i + 2].text) &&
           tokens_.is(i + 3, ")") && !tokens_.is(i - 2, "alignas");
  }

  // The variable has become a reference, and its declared type must not.
  void drop_reference(Index keyword) {
    work_.edits.replace(tokens_[keyword].text, " ::std::remove_reference_t<decltype");
    work_.edits.replace(tokens_[keyword + 3].text, ")> ");
  }

  void enter(const Declaration& function) {
    if (!function.declarators.empty())
      functions_.insert(tokens_[function.declarators.back().name].text);
    if (inside_.end > 0 || !function.has_body(tokens_)) return;
    inside_ = {.end = tokens_[function.end].partner,
               .local_references = allows_local_references(tokens_, function.end),
               .device_only = function.find(tokens_, {"__host__"}) == none};
    if (function.find(tokens_, {"__global__"}) != none) rewrite_kernel(work_, function);
  }

  void rewrite_variables(const Declaration& variables) {
    if (variables.is_template) {
      work_.refuse(base::Kind::unsupported, variables.first,
                   "the emulator does not support variable templates in device memory");
    } else if (variables.find(tokens_, {"__shared__"}) != none) {
      rewrite_shared(work_, variables, inside_.local_references);
      for (const Declarator& variable : variables.declarators)
        shared_.insert(tokens_[variable.name].text);
    } else {
      register_variables(work_, variables);
    }
  }

  Work& work_;
  const Tokens& tokens_;
  Inside inside_;
  std::set<std::string_view> functions_, shared_;
};

}  // namespace

Rewritten to_cpp(const Tokens& tokens, Variables variables) {
  Work work{tokens, Edits(tokens.text()), variables};
  erase_unroll_pragmas(work);
  erase_noinline_qualifiers(work);
  give_main_a_type(work);
  rewrite_host_functions(work, DeclarationPass(work).run());
  rewrite_launches(work);
  return {work.edits.apply(), std::move(work.findings)};
}

std::string to_clang_cuda(const Tokens& tokens) {
  Work work{tokens, Edits(tokens.text())};
  erase_unroll_pragmas(work);
  erase_noinline_qualifiers(work);
  join_launch_signs(work);
  give_main_a_type(work);
  for (Index i = 0; i < tokens.size(); ++i) {
    if (tokens.is_any(i, {"__global__", "__device__"})) {
      const Declaration declaration = declaration_around(tokens, i);
      const std::string_view qualifier = tokens[i].text;
      i = std::max(i, declaration.read_until - 1);
      if (declaration.end == none) continue;
      // clang then checks it only for the side that calls it.
      const bool both = declaration.find(tokens, {"__host__"}) != none;
      if (both && !declaration.declarators.empty()) work.edits.insert_after(qualifier, " inline ");
      i = tokens.after(declaration.end) - 1;
    } else if (opens_lambda(tokens, i) && tokens.is_any(tokens.after(i), {"(", "{"})) {
      // clang would let it run on both sides.
      work.edits.insert_after(tokens[tokens[i].partner].text, " __host__ ");
    }
  }
  return work.edits.apply();
}

}  // namespace rewrite
