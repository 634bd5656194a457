// What the steps of a compilation share.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "tools/base/process.hpp"
#include "tools/base/text.hpp"
#include "tools/compiler/compiler.hpp"

namespace compiler {

using base::lies_in;
using base::normal_path;
using base::Path;
using base::replaced;
using base::variable;
using base::write_scratch;
using Findings = std::vector<base::Finding>;

class Arguments {
 public:
  Arguments() = default;
  Arguments(std::initializer_list<std::string> words) : words_(words) {}

  Arguments& add(std::initializer_list<std::string> words) { return add_all(words); }

  template <typename Words>
  Arguments& add_all(const Words& words, const std::string& prefix = "") {
    for (const auto& word : words) words_.push_back(prefix + std::string(word));
    return *this;
  }

  const std::vector<std::string>& words() const { return words_; }

 private:
  std::vector<std::string> words_;
};

// Thrown when the code is past a limit.
struct Refusal {
  base::Finding finding;
};

// Runs a compiler in `folder`, which also takes its temporary files, with limits on time and
// memory.
base::Exit run_tool(const Arguments& arguments, const Path& folder,
                    std::map<std::string, std::string> environment = {});

// For a failure that the user's code does not explain.
[[noreturn]] void throw_breakdown(const std::string& tool, const base::Exit& exit);

// Refuses a file that is past `limit` bytes.
void require_size(const Path& file, std::uintmax_t limit, const Path& blamed);

// nvcc hands the other kinds of source straight to the host's compiler.
bool is_cuda(const Path& source);

bool has_errors(const Findings& findings);

}  // namespace compiler
