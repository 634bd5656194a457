// The machine's NVIDIA driver and cards. Asking for them needs no CUDA Toolkit.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

namespace workbook {

struct Card {
  std::string name;
  std::string architecture;  // "sm_90"
  std::size_t memory_bytes = 0;
};

struct Driver {
  int cuda_version = 0;  // the newest that it supports, as 13000; 0 without a driver
  std::vector<Card> cards;
};

const Driver& driver();

// The first card, if there is one and nvcc is there to compile for it.
std::optional<Card> usable_card();

// Throws, saying what is missing, if there is none.
Card required_card();

}  // namespace workbook
