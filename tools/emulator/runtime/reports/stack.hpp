// Finds the user's own lines on the call stack.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "tools/base/finding.hpp"
#include "tools/emulator/runtime/races/order.hpp"

namespace emu {

using Pc = std::uintptr_t;      // a return address
using Stack = std::vector<Pc>;  // only frames in the user's files, innermost first

#define EMU_CALLER reinterpret_cast<::emu::Pc>(__builtin_return_address(0))

// Notes that the program or library which holds this address was compiled for the emulator.
void add_user_module(Pc inside);

struct Range {
  std::uintptr_t begin = 0, end = 0;

  bool holds(std::uintptr_t address) const { return address - begin < end - begin; }
};

Range host_stack();                          // of the calling host thread
const std::vector<Range>& static_storage();  // of the user's modules
bool is_read_only(std::uintptr_t address);   // in any module: literals and constant tables

Stack current_stack();
// Equal for threads that came here by the same calls, and less for one earlier in the kernel.
std::uint64_t call_path();
Stack interrupted_stack();  // for a signal handler; slower, but it needs no frame pointers

// The user's lines at an address, which are several where functions were inlined.
const std::vector<base::Location>& lines_at(Pc pc);
std::vector<base::Location> lines_of(const Stack& stack);
bool is_header(const std::string& file);

struct Function {
  std::string name;  // with template arguments and without parameters: "apply<true>"
  std::uintptr_t address = 0;
};
const Function& function_at(Pc pc);

// A site is a short name for a return address in the user's code. Site 0 stands for none.
struct KnownSite {
  Pc pc;
  Site site;
};
extern std::array<KnownSite, 4096> known_sites;
Site find_site(Pc caller);
Pc pc_of(Site site);

// The innermost site on the stack, for a function that was called from `caller`.
inline Site site_of(Pc caller) {
  const KnownSite& known = known_sites[caller % known_sites.size()];
  return known.pc == caller && known.site != 0 ? known.site : find_site(caller);
}

}  // namespace emu
