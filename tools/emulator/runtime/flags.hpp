// How user code must be compiled and linked, so that the runtime sees what it does.
#pragma once

#include <array>
#include <string_view>

namespace emu {

// For clang, when compiling only: no sanitizer's library is linked, as hooks.cpp takes its place.
// ThreadSanitizer's hooks are used because they tell volatile and packed accesses from plain ones.
inline constexpr auto instrumentation_flags = std::to_array<std::string_view>({
    // Lines and widths stay as written, and stacks are cheap to walk.
    "-O0",
    "-gdwarf-4",
    "-g1",
    "-fPIC",
    "-fno-omit-frame-pointer",
    "-fstack-clash-protection",
    // Templates must not be merged with uninstrumented twins in other libraries.
    "-fvisibility-inlines-hidden",
    "-U_FORTIFY_SOURCE",
    "-fsanitize=thread,array-bounds,signed-integer-overflow",
    "-fsanitize-coverage=edge,trace-pc",
    "-mllvm",
    "-tsan-distinguish-volatile",
    "-mllvm",
    "-tsan-instrument-read-before-write",
    "-mllvm",
    "-tsan-instrument-func-entry-exit=0",
    "-mllvm",
    "-tsan-instrument-atomics=0",
});

// Each is linked with -Wl,--wrap=NAME. The runtime's version checks the call, and does what a GPU
// would when a kernel makes it.
inline constexpr auto wrapped_functions = std::to_array<std::string_view>({
    "memcpy",
    "memmove",
    "memset",
    "printf",
    "__assert_fail",
    "exit",
    "malloc",
    "calloc",
    "realloc",
    "free",
    "_Znwm",  // operator new and delete
    "_Znam",
    "_ZdlPv",
    "_ZdaPv",
    "_ZdlPvm",
    "_ZdaPvm",
    "clock",
    "clock_gettime",
    "gettimeofday",
    "_ZNSt6chrono3_V212steady_clock3nowEv",
    "_ZNSt6chrono3_V212system_clock3nowEv",
});

}  // namespace emu
