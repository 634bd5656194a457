// What every run of clang shares: its flags, and the precompiled prelude.
#pragma once

#include <string>
#include <string_view>

#include "tools/compiler/steps.hpp"

namespace compiler {

// The job with the standard of this source, which may be C, and that standard's language.
Job for_source(Job job, const Path& source);
std::string language_of(const Job& job);

// clang, with the job's language standard. Throws if there is none.
Arguments clang_for(const Job& job);

// The flags that make clang read `prelude` first, from a precompiled header made with `command`.
Arguments with_prelude(Arguments command, std::string_view language, const std::string& prelude);

}  // namespace compiler
