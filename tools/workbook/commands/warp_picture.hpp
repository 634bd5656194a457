// Draws which addresses the 32 lanes of one warp touched in one request.
#pragma once

#include <string>

#include "tools/emulator/report/report.hpp"

namespace workbook {

// What the request costs beyond the least that its bytes need: 1 is ideal.
double waste_of(const emu::WarpSample& sample);

// "one warp's load of in: 4 bytes a lane, 5 sectors where 4 would do"
std::string caption_of(const emu::WarpSample& sample);

// Each row is 128 bytes: a cache line of four sectors, or one word in each of the 32 banks. Each
// cell is a word, and shows the first lane that touched it.
std::string warp_text(const emu::WarpSample& sample);
std::string warp_svg(const emu::WarpSample& sample);

}  // namespace workbook
