// Runs code under compute-sanitizer, and turns what it prints into findings.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tools/base/files.hpp"
#include "tools/base/finding.hpp"

namespace workbook {

std::optional<base::Path> find_sanitizer();

// Calls `run` for each of the sanitizer's tools, with the words to put before its command.
std::vector<base::Finding> sanitize(const base::Path& source,
                                    const std::function<void(std::vector<std::string>)>& run);

// One finding for each kind and line. The log gives bare file names: that of `source` gets its
// path.
std::vector<base::Finding> parse_sanitizer_log(std::string_view log, const base::Path& source);

}  // namespace workbook
