// Reading a file as the device's side, clang finds a call of device code from the host only where
// it chooses among overloads. This tells which files need reading as the host's side too.
#pragma once

#include "tools/emulator/rewrite/tokens.hpp"

namespace compiler {

bool may_hide_host_calls(const rewrite::Tokens& tokens);

}  // namespace compiler
