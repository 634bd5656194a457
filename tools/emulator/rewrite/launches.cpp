// kernel<<<grid, block>>>(x)  becomes  (::cuemu::configure_launch(grid, block), kernel(x))
#include "tools/emulator/rewrite/passes.hpp"

namespace rewrite {
namespace {

// The three signs may be apart, as in `kernel << <1, 1 >> >()`.
bool is_triple(const Tokens& tokens, Index i, std::string_view sign) {
  return tokens.is(i, sign) && tokens.is(i + 1, sign) && tokens.is(i + 2, sign);
}

Index find_closer(const Tokens& tokens, Index i) {
  for (; i < tokens.size() && !is_triple(tokens, i, "<"); i = tokens.after(i)) {
    if (tokens.is_any(i, {";", ")", "]", "}"})) break;
    if (is_triple(tokens, i, ">") && tokens.is(i + 3, "(")) return i;
  }
  return none;
}

bool is_name(const Tokens& tokens, Index i) {
  return tokens.is_word(i) && !tokens.is_any(i, {"return", "else", "do", "if", "for", "while",
                                                 "switch", "constexpr", "throw", "case"});
}

// Whether the token can end an operand that a following `(` or `[` applies to.
bool ends_operand(const Tokens& tokens, Index i) {
  if (tokens.is(i, ")")) {
    const Index opener = tokens[i].partner;
    return opener != none && (is_name(tokens, opener - 1) || tokens.is(opener + 1, "*"));
  }
  return is_name(tokens, i) || tokens.is_any(i, {"]", ">"});
}

// Walks back over names, template arguments, members, calls and subscripts.
Index start_of_callee(const Tokens& tokens, Index opener) {
  for (Index i = opener - 1; i < tokens.size() && opener - i < search_limit;) {
    if (tokens.is_any(i, {")", "]"})) {
      i = tokens[i].partner;
      if (i == none || !ends_operand(tokens, i - 1)) return i;
      --i;
      continue;
    }
    if (tokens.is(i, ">")) {
      i = tokens.opening_angle(i);
      if (i == none) break;
      --i;
    }
    if (!is_name(tokens, i)) break;
    if (tokens.is(i - 1, "template")) --i;
    if (!tokens.is_any(i - 1, {"::", ".", "->"})) return i;
    if (tokens.is(i - 1, "::") && !is_name(tokens, i - 2) && !tokens.is(i - 2, ">")) return i - 1;
    i -= 2;
  }
  return none;
}

void rewrite_launch(Work& work, Index opener) {
  const Tokens& tokens = work.tokens;
  const Index callee = start_of_callee(tokens, opener);
  const Index closer = find_closer(tokens, opener + 3);
  if (callee == none || opener - callee > search_limit || closer == none ||
      tokens[closer + 3].partner == none) {
    work.refuse(base::Kind::compile_error, opener,
                "a launch is written kernel<<<blocks, threads>>>(arguments)");
    return;
  }
  work.erase(callee, opener + 3);
  work.erase(closer, closer + 3);
  work.edits.replace(tokens[callee].text, "(::cuemu::configure_launch(");
  work.edits.replace(tokens[closer].text, "), " + tokens.spelling(callee, opener));
  work.edits.replace(tokens[tokens[closer + 3].partner].text, "))");
}

// cudaLaunchKernel((void*)kernel, ...) needs the kernel's type to unpack the arguments.
void drop_cast(Work& work, Index argument) {
  const Tokens& tokens = work.tokens;
  const bool named_cast = tokens.is(argument, "reinterpret_cast");
  const Index opener = named_cast ? argument + 1 : argument;
  const Index type = tokens.is(opener + 1, "const") ? opener + 2 : opener + 1;
  if (tokens.is(opener, named_cast ? "<" : "(") && tokens.is(type, "void") &&
      tokens.is(type + 1, "*") && tokens.is(type + 2, named_cast ? ">" : ")")) {
    work.erase(argument, type + 3);
  }
}

}  // namespace

bool opens_launch(const Tokens& tokens, Index i) {
  return is_triple(tokens, i, "<") && !tokens.is_any(i - 1, {"operator", "<"});
}

void rewrite_launches(Work& work) {
  const Tokens& tokens = work.tokens;
  for (Index i = 0; i < tokens.size(); ++i) {
    if (opens_launch(tokens, i)) rewrite_launch(work, i);
    if (tokens.is_any(i, {"cudaLaunchKernel", "cudaLaunchCooperativeKernel"})) {
      drop_cast(work, i + 2);
    }
  }
}

void join_launch_signs(Work& work) {
  for (Index i = 0; i < work.tokens.size(); ++i) {
    const Index closer = opens_launch(work.tokens, i) ? find_closer(work.tokens, i + 3) : none;
    if (closer == none) continue;
    for (const auto& [first, signs] : {std::pair(i, "<<<"), std::pair(closer, ">>>")}) {
      work.erase(first, first + 3);
      work.edits.replace(work.tokens[first].text, signs);
    }
  }
}

}  // namespace rewrite
