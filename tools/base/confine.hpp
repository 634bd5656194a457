// Limits on a process that is about to run, or is running, a student's code.
#pragma once

#include <sys/types.h>

#include <string>

namespace base {

// Set by a grader, in the environment of what it runs.
constexpr const char* confine_variable = "WORKBOOK_CONFINE";

// If that variable is set, this process can from now on start no process, signal no other, open no
// socket and, unless it needs a GPU's driver, write no file. A limit on processes would not do: it
// does not bind root, and is shared by all jobs of one user.
void confine_if_asked(bool on_gpu);

// "more than 512 MiB of memory" if the process is past a limit on memory or threads; else empty.
// Resident memory is measured, because both back ends reserve far more address space.
std::string excess_of(pid_t pid, bool on_gpu);

}  // namespace base
