// Whether the notes quote code and output faithfully.
#pragma once

#include <string_view>

namespace notes {

// True when `excerpt` is a run of whole lines of `source`, all moved left by the same amount.
bool is_excerpt(std::string_view excerpt, std::string_view source);

// True when `shown` is the whole of `output`, where a line "..." stands for any number of lines.
// Spaces at the end of a line do not count.
bool shows(std::string_view shown, std::string_view output);

}  // namespace notes
