// A libFuzzer target for the rewrite. It needs clang's runtime libraries (libclang-rt-dev):
//
//   meson compile -C build rewrite_fuzzer
//   mkdir -p build/corpus
//   build/tools/emulator/rewrite/tests/rewrite_fuzzer -max_total_time=600 -timeout=5 build/corpus
//       tools/compiler/tests/programs
#include <cstdint>
#include <cstdlib>

#include "tools/emulator/rewrite/tests/invariants.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view text(reinterpret_cast<const char*>(data), size);
  if (!rewrite::keeps_its_lines(text) || !rewrite::merges_with_itself(text)) std::abort();
  rewrite::merge_sides(rewrite::Tokens(text.substr(0, size / 2)),
                       rewrite::Tokens(text.substr(size / 2)));
  rewrite::launches_children(rewrite::Tokens(text));
  return 0;
}
