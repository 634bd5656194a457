// What the text of the user's lines says and the compiled code does not.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "tools/base/finding.hpp"

namespace emu {

// Without its comment. Empty when the file cannot be read.
std::string source_line(const std::string& file, int line);

// The variables that a line allocates, in order: "a" for `cudaMalloc((void**)&a, n)`, and "a" and
// "b" for `device_vector<int> a(n), b(n);`.
std::vector<std::string> allocated_names(std::string_view line);

// Whether `line` calls `function` as a statement of its own, so that the result is lost.
bool discards_result(std::string_view previous_line, std::string_view line,
                     std::string_view function);

// Whether the line reads and writes one element, as `a[i] += x` and `a[i] = a[i] + x` do, and reads
// no other element of that array.
bool updates_in_place(std::string_view line);

// Whether the line is the condition of a while loop, or ends the body of a do loop.
bool waits_in_loop(const base::Location& where);

// Whether the line or one just below it makes one of the host's compare-and-swap calls, which are
// not instrumented.
bool leads_to_compare_and_swap(const base::Location& where);

}  // namespace emu
