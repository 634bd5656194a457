// The findings about accesses. Those that a GPU would not survive end the program.
#pragma once

#include <cstdarg>

#include "tools/emulator/runtime/memory/allocation.hpp"

namespace emu {

struct Access {
  std::uintptr_t address;
  std::size_t bytes;
  std::size_t width;  // of the machine's accesses that make it up, and the alignment they need
  bool store;
  Strength strength = Strength::plain;
  Pc caller = 0;
  bool is_copy = false;  // of an object or a range, not a value that is used
};

// ---- Bounds and address spaces
[[noreturn]] void found_out_of_bounds(const Allocation& allocation, const Access& access);
[[noreturn]] void found_wild_address(const Access& access);
[[noreturn]] void found_use_after_free(const Allocation& allocation, const Access& access);
[[noreturn]] void found_misaligned(const Allocation& allocation, const Access& access);
[[noreturn]] void found_device_pointer(const Allocation& allocation, const Access& access);
[[noreturn]] void found_wrong_device(const Allocation& allocation, const Access& access);
[[noreturn]] void found_constant_store(const Allocation& allocation, const Access& access);

// ---- Unset memory

// In device code it is held back until the work ends. If the line then turns out to race with the
// write, the race is the finding.
void found_unset(const Allocation& allocation, const Access& access);
void blame_race(Site site);
void report_unset_reads();

// Copying unset memory to the host is fine, and using it there is not.
void note_copy_to_host(std::uintptr_t to, const Allocation& from, std::size_t offset,
                       std::size_t bytes);
void check_unset_copies(const Access& access);
// For the host's printf, since not every compiler instruments reads of arrays on the stack.
void check_printed_values(const char* format, std::va_list arguments);
extern Range unset_copies_range;

// ---- Races
void found_race(const Allocation& allocation, std::uintptr_t address, std::size_t bytes, bool store,
                Stamp stamp, Conflict conflict);
void found_unfinished_work(const Allocation& allocation, const Access& access, Conflict conflict);

// A hook runs before its store, so the value is looked at later: before the next access that is
// tracked, and before the thread waits or ends.
void inspect_watched_store();
void watch_for_undefined(std::uintptr_t address, std::size_t bytes);

// A plain read that only gives atomicCAS, atomicMin or atomicMax a first guess may be out of date.
void note_guess(Site read);
// Once the work has ended: plain reads that met an atomic and were no guess, and as remarks the
// races whose stores changed nothing.
void report_held_races();

// So that they are reported again.
void forget_races();
void forget_unset_reads();

}  // namespace emu
