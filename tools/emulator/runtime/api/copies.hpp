// Copies and fills of up to three dimensions, which all of cudaMemcpy's and cudaMemset's kin are.
#pragma once

#include <optional>

#include "tools/emulator/runtime/api/errors.hpp"

namespace emu {

// Where the rows of a box lie.
struct Rows {
  const void* first;
  std::size_t pitch = 0, slice_pitch = 0;
  bool is_symbol = false;
};

// A call that takes no stream uses the default one, and may wait for it.
using Queue = std::optional<cudaStream_t>;

cudaError_t copy(const ApiCall& call, Rows to, Rows from, cudaExtent extent, cudaMemcpyKind kind,
                 Queue queue);
cudaError_t fill(const ApiCall& call, Rows to, int byte, cudaExtent extent, Queue queue);

}  // namespace emu
