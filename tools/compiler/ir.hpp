// Edits LLVM's intermediate code before it is instrumented, where C++ gives no way to say a thing.
#pragma once

#include <string>
#include <string_view>

namespace compiler {

// Copies of structs become calls that tell the runtime their alignment, which decides how wide a
// GPU's accesses are. Reads of threadIdx and its kin, and the rewrite's own variables, are hidden
// from the instrumentation. Shifts by too many bits give what they do on a GPU.
std::string adapt_ir(std::string_view ir);

}  // namespace compiler
