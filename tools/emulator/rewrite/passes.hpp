// The parts of the rewrite, one for each piece of CUDA's syntax.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "tools/emulator/rewrite/declarations.hpp"
#include "tools/emulator/rewrite/edits.hpp"
#include "tools/emulator/rewrite/rewrite.hpp"

namespace rewrite {

struct Work {
  const Tokens& tokens;
  Edits edits;
  Variables variables = Variables::across_files;
  std::vector<base::Finding> findings;

  void erase(Index first, Index end) {
    for (Index i = first; i < end; ++i) edits.erase(tokens[i].text);
  }

  void refuse(base::Kind kind, Index token, std::string message) {
    findings.push_back({.kind = kind, .where = tokens.where(token), .message = std::move(message)});
  }
};

bool opens_launch(const Tokens& tokens, Index i);
void rewrite_launches(Work& work);
void rewrite_host_functions(Work& work, const std::set<std::string_view>& device_functions);
void join_launch_signs(Work& work);
void rewrite_kernel(Work& work, const Declaration& kernel);
void register_variables(Work& work, const Declaration& variables);

// With `local` the references are local variables, which are quicker to use than static ones.
void rewrite_shared(Work& work, const Declaration& variables, bool local);

}  // namespace rewrite
