// The folder of recorded results. A card has CARD.json, and from that CARD.md and plots in CARD/.
#pragma once

#include <vector>

#include "tools/base/files.hpp"
#include "tools/workbook/bench/results.hpp"

namespace bench {

// One for each card, in the order of the files' names.
std::vector<Results> read_recorded(const base::Path& folder);

// Merges by exercise, and returns the file.
base::Path record(const Results& results, const base::Path& folder);

// Makes every page and plot again, and returns the pages.
std::vector<base::Path> redraw(const base::Path& folder);

}  // namespace bench
