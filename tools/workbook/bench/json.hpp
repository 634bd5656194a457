// Results as JSON, and the messages of a measuring process.
#pragma once

#include <string>
#include <string_view>

#include "tools/workbook/bench/results.hpp"

namespace bench {

// Rates, shares and targets are written for readers. They are computed again after parsing.
std::string to_json_text(const Results& results);

// Throws std::runtime_error when the text is not a file of results.
Results parse_results(std::string_view text);

struct Message {
  enum class Kind {
    card,     // the process has started
    running,  // the sheet's one row is about to be run, once more
    update,   // something to add to the sheet
    restart,  // the process ends, as it can no longer be trusted
    done,
  };

  Kind kind = Kind::update;
  Sheet sheet;
  CardInfo card;
  std::size_t free_bytes = 0;
};

// One line, with its newline.
std::string encode(const Message& message);
Message decode(std::string_view line);

}  // namespace bench
