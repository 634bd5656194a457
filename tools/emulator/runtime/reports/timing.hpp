// Notices a host clock that is stopped while the kernel it was meant to time is still running.
#pragma once

namespace emu {

// A host clock that was read too early is only a remark if the work is also timed properly.
void note_event_timing();
void report_timing();

}  // namespace emu
