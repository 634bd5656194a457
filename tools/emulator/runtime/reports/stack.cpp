#include "tools/emulator/runtime/reports/stack.hpp"

#include <backtrace.h>
#include <cxxabi.h>
#include <link.h>
#include <pthread.h>

#include <algorithm>
#include <cstdlib>
#include <limits>
#include <string_view>
#include <unordered_map>

#include "tools/emulator/runtime/running.hpp"

using ModuleVisitor = int (*)(dl_phdr_info* module, std::size_t bytes, void* data);
extern "C" int __real_dl_iterate_phdr(ModuleVisitor visit, void* data);

namespace emu {

std::array<KnownSite, 4096> known_sites;

namespace {

constexpr std::size_t deepest_stack = 32;

struct Place {
  std::vector<base::Location> lines;
  Site site = 0;
};

std::vector<dl_phdr_info> user_modules;
std::vector<Range> user_code, user_data, read_only;
backtrace_state* debug_information = nullptr;  // covers the modules that were loaded at its birth
std::unordered_map<Pc, Place> places;
std::unordered_map<Pc, Function> functions;
std::vector<Pc> site_addresses{0};

bool any_holds(const std::vector<Range>& ranges, std::uintptr_t address) {
  return std::any_of(ranges.begin(), ranges.end(),
                     [&](const Range& range) { return range.holds(address); });
}

void ignore_error(void*, const char*, int) {}

backtrace_state* symbols() {
  if (debug_information == nullptr) {
    debug_information = backtrace_create_state(nullptr, 0, ignore_error, nullptr);
  }
  return debug_information;
}

bool is_library_file(const std::string& file) {
  if (!is_header(file)) return false;
  for (const char* part : {"emulator/include/", "/usr/include/", "/usr/local/include/",
                           "/include/c++/", "/lib/clang/", "/lib/gcc/", "/cccl/", "/cuda/std/"}) {
    if (file.contains(part)) return true;
  }
  // Wherever Thrust lies, it is not in a folder of .cuh and .hpp files.
  return file.contains("/thrust/") && (file.ends_with(".h") || file.ends_with(".inl"));
}

Place& place_at(Pc pc) {
  const auto [found, is_new] = places.try_emplace(pc);
  if (is_new && any_holds(user_code, pc)) {
    const auto add = [](void* data, std::uintptr_t, const char* file, int line, const char*) {
      if (file != nullptr && line != 0 && !is_library_file(file)) {
        static_cast<Place*>(data)->lines.push_back({file, line});
      }
      return 0;
    };
    backtrace_pcinfo(symbols(), pc - 1, add, ignore_error, &found->second);
  }
  return found->second;
}

// 0 outside the user's files.
Site site_at(Pc pc) {
  KnownSite& known = known_sites[pc % known_sites.size()];
  if (known.pc == pc) return known.site;
  Place& place = place_at(pc);
  if (place.site == 0 && !place.lines.empty() &&
      site_addresses.size() <= std::numeric_limits<Site>::max()) {
    place.site = static_cast<Site>(site_addresses.size());
    site_addresses.push_back(pc);
  }
  known = {pc, place.site};
  return place.site;
}

// Visits return addresses, innermost first, while `visit` returns true.
template <typename Visit>
void walk_frames(Visit visit) {
  struct Frame {
    std::uintptr_t outer;
    Pc pc;
  };
  auto address = reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0));
  const std::uintptr_t top =
      on_fiber_stack(address) ? running.stack + fiber_stack_bytes : host_stack().end;
  while (address % alignof(Frame) == 0 && address <= top - sizeof(Frame)) {
    const Frame& frame = *reinterpret_cast<const Frame*>(address);
    if (!visit(frame.pc) || frame.outer <= address) return;
    address = frame.outer;
  }
}

// Returns whether there is room for more.
bool add_frame(Stack& stack, Pc pc) {
  if (any_holds(user_code, pc) && !lines_at(pc).empty()) stack.push_back(pc);
  return stack.size() < deepest_stack;
}

// "void ns::apply<true>(float*)" becomes "ns::apply<true>".
std::string plain_name(std::string name) {
  constexpr std::string_view anonymous = "(anonymous namespace)::";
  for (std::size_t at = 0; (at = name.find(anonymous)) != std::string::npos;) {
    name.erase(at, anonymous.size());
  }
  std::size_t begin = 0;
  int depth = 0;
  for (std::size_t at = 0; at < name.size(); ++at) {
    if (name[at] == '<') ++depth;
    if (name[at] == '>') --depth;
    if (depth == 0 && name[at] == ' ') begin = at + 1;
    if (depth == 0 && name[at] == '(') return name.substr(begin, at - begin);
  }
  return name;
}

}  // namespace

void add_user_module(Pc inside) {
  if (any_holds(user_code, inside)) return;
  debug_information = nullptr;
  read_only.clear();
  const auto visit = [](dl_phdr_info* module, std::size_t, void* data) {
    std::vector<Range> code, writable;
    for (int index = 0; index < module->dlpi_phnum; ++index) {
      const auto& segment = module->dlpi_phdr[index];
      const std::uintptr_t begin = module->dlpi_addr + segment.p_vaddr;
      const Range range{begin, begin + segment.p_memsz};
      if (segment.p_type == PT_GNU_RELRO) read_only.push_back(range);
      if (segment.p_type != PT_LOAD) continue;
      ((segment.p_flags & PF_W) != 0 ? writable : read_only).push_back(range);
      if ((segment.p_flags & PF_X) != 0) code.push_back(range);
    }
    if (any_holds(code, *static_cast<Pc*>(data))) {
      user_modules.push_back(*module);
      user_code.insert(user_code.end(), code.begin(), code.end());
      user_data.insert(user_data.end(), writable.begin(), writable.end());
    }
    return 0;
  };
  __real_dl_iterate_phdr(visit, &inside);
}

// libbacktrace is shown only the user's modules. The C library's debug information, where it is
// installed, takes longer to read than most programs take to run.
extern "C" int __wrap_dl_iterate_phdr(ModuleVisitor visit, void* data) {
  for (dl_phdr_info& module : user_modules) {
    if (const int result = visit(&module, sizeof module, data)) return result;
  }
  return 0;
}

Range host_stack() {
  thread_local Range stack;
  if (stack.end == 0) {
    pthread_attr_t attributes;
    void* lowest = nullptr;
    std::size_t bytes = 0;
    pthread_getattr_np(pthread_self(), &attributes);
    pthread_attr_getstack(&attributes, &lowest, &bytes);
    pthread_attr_destroy(&attributes);
    stack = {address_of(lowest), address_of(lowest) + bytes};
  }
  return stack;
}

const std::vector<Range>& static_storage() {
  return user_data;
}

bool is_read_only(std::uintptr_t address) {
  return any_holds(read_only, address);
}

Stack current_stack() {
  Stack stack;
  walk_frames([&](Pc pc) { return add_frame(stack, pc); });
  return stack;
}

std::uint64_t call_path() {
  std::uint32_t mixed = 0;
  Pc outermost = 0;
  walk_frames([&](Pc pc) {
    if (site_at(pc) == 0) return true;
    outermost = pc;
    mixed = mixed * 31 + site_at(pc);
    return true;
  });
  return outermost << 16 | (mixed ^ mixed >> 16) % 65536;
}

Stack interrupted_stack() {
  Stack stack;
  // libbacktrace gives an address inside each instruction, not the one after it.
  const auto add = [](void* data, std::uintptr_t pc) {
    return add_frame(*static_cast<Stack*>(data), pc + 1) ? 0 : 1;
  };
  backtrace_simple(symbols(), 0, add, ignore_error, &stack);
  return stack;
}

const std::vector<base::Location>& lines_at(Pc pc) {
  return place_at(pc).lines;
}

std::vector<base::Location> lines_of(const Stack& stack) {
  std::vector<base::Location> lines;
  for (const Pc pc : stack) lines.insert(lines.end(), lines_at(pc).begin(), lines_at(pc).end());
  return lines;
}

bool is_header(const std::string& file) {
  return !file.ends_with(".cu") && !file.ends_with(".cpp") && !file.ends_with(".cc") &&
         !file.ends_with(".c");
}

const Function& function_at(Pc pc) {
  const auto [found, is_new] = functions.try_emplace(pc, Function{"a kernel"});
  if (is_new) {
    const auto set = [](void* data, std::uintptr_t, const char* symbol, std::uintptr_t address,
                        std::uintptr_t) {
      if (symbol == nullptr) return;
      const bool mangled = std::string_view(symbol).starts_with("_Z");
      char* const full = mangled ? abi::__cxa_demangle(symbol, nullptr, nullptr, nullptr) : nullptr;
      *static_cast<Function*>(data) = {full != nullptr ? plain_name(full) : symbol, address};
      std::free(full);
    };
    backtrace_syminfo(symbols(), pc - 1, set, ignore_error, &found->second);
  }
  return found->second;
}

Site find_site(Pc caller) {
  Site site = site_at(caller);
  if (site == 0) walk_frames([&](Pc pc) { return (site = site_at(pc)) == 0; });
  return site;
}

Pc pc_of(Site site) {
  return site_addresses[site];
}

}  // namespace emu
