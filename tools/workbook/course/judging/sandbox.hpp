// Where a grader compiles and runs one student's code at a time.
#pragma once

#include <vector>

#include "tools/workbook/core/judge.hpp"

namespace course {

using base::Path;
using workbook::Backend;
using Words = std::vector<std::string>;

// Isolation is by bubblewrap, with no network and a read-only view of the system, the compilers and
// the headers. Inside a container that holds one submission and no solutions, it may instead be by
// an unprivileged user.
struct Isolation {
  enum class Kind { bubblewrap, user };

  Kind kind = Kind::bubblewrap;
  std::vector<Path> secrets;  // hidden even if they lie in a system folder
};

class Sandbox : public workbook::Venue {
 public:
  // Its own folder is made in `parent`. Throws, with the cause, if none can start.
  Sandbox(const workbook::Project& project, Isolation isolation,
          const Path& parent = std::filesystem::temp_directory_path());

  // Removes what the last student left, and returns where the next one's file now is.
  Path admit(const workbook::Exercise& exercise, const std::string& source);

  compiler::Result compile(const compiler::Job& job) const override;

  // The files that the command's arguments name are visible to it, and nothing is writable.
  base::Exit run(const base::Command& command, Backend backend) const override;

  // This program, whose hidden commands do the work inside.
  static Path own_program();

 private:
  std::vector<std::string> wrapper(const std::vector<Path>& visible, bool compiling,
                                   bool gpu) const;
  base::Exit launch(base::Command command, const std::vector<Path>& visible, bool compiling,
                    bool gpu) const;

  Isolation isolation_;
  std::vector<Path> headers_;  // of the admitted exercise
  base::ScratchFolder folder_;
};

// The exercise's contract, and the headers in common/: all of ours that its file may include.
std::vector<Path> headers_of(const workbook::Exercise& exercise);

// The other side of Sandbox::compile: prints the library's path, and then the findings.
void compile_inside(const std::vector<std::string>& arguments);

}  // namespace course
