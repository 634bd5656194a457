// Device printf. As on a GPU, its text appears when the host next waits, and the lanes of a warp
// print call by call, not one lane after another.
#pragma once

#include <cstdarg>

namespace emu {

// Returns the number of arguments, as a GPU does.
int device_printf(const char* format, std::va_list arguments);

// The running grid's threads signal to each other, so the order in which they print is meant.
void keep_output_order();
void end_grid_output();

void flush_device_output();

}  // namespace emu
