// Turns signals, failed assertions and traps into findings.
#pragma once

namespace emu {

// Gives the calling thread a stack on which a stack overflow can be reported.
void prepare_host_thread();
void catch_crashes();

}  // namespace emu
