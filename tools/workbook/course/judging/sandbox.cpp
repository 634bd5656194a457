#include "tools/workbook/course/judging/sandbox.hpp"

#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <map>
#include <stdexcept>

#include <fmt/format.h>

#include "tools/base/confine.hpp"
#include "tools/compiler/toolchain.hpp"
#include "tools/emulator/report/report.hpp"

namespace course {
namespace {

namespace fs = std::filesystem;
using base::lies_in;

constexpr int nobody = 65534;

void append(Words& words, std::initializer_list<std::string> more) {
  words.insert(words.end(), more);
}

std::vector<Path> system_folders() {
  std::vector<Path> folders{
      "/usr", "/bin", "/sbin", "/lib", "/lib64", "/etc/alternatives", "/etc/ld.so.cache"};
  const compiler::Toolchain& tools = compiler::toolchain();
  for (const auto& program : {tools.clang, tools.nvcc, base::find_program("gcc")}) {
    if (!program) continue;
    folders.push_back(program->parent_path());
    folders.push_back(fs::canonical(*program).parent_path().parent_path());
  }
  if (tools.thrust) folders.push_back(*tools.thrust);
  if (const char* conda = std::getenv("CONDA_PREFIX")) folders.emplace_back(conda);
  // What lies in another needs no mount of its own, and may be a link, which cannot take one.
  const std::vector<Path> all = folders;
  std::erase_if(folders, [&](const Path& folder) {
    return folder == "/" || std::ranges::any_of(all, [&](const Path& other) {
             return other != "/" && other != folder && lies_in(folder, other);
           });
  });
  return folders;
}

// A later mount covers an earlier one, so they go from the shortest path to the longest.
Words mounts(std::vector<Path> visible, const std::vector<Path>& secrets) {
  static const std::vector<Path> system = system_folders();
  visible.insert(visible.end(), system.begin(), system.end());
  std::map<Path, Words> by_path;
  for (const Path& path : visible) by_path[path] = {"--ro-bind-try", path, path};
  for (const Path& secret : secrets) {
    if (std::ranges::none_of(system, [&](const Path& folder) { return lies_in(secret, folder); }))
      continue;
    by_path[secret] = fs::is_directory(secret) ? Words{"--tmpfs", secret}
                                               : Words{"--ro-bind", "/dev/null", secret};
  }
  Words words;
  for (const auto& [path, mount] : by_path) words.insert(words.end(), mount.begin(), mount.end());
  for (const auto& [path, mount] : by_path) {
    if (mount[0] == "--tmpfs") append(words, {"--remount-ro", path});
  }
  return words;
}

// Only what the compilers and the GPU's driver need.
Words clean_environment() {
  Words words{"env", "-i", std::string(base::confine_variable) + "=1"};
  for (const char* name : {"PATH", "LD_LIBRARY_PATH", "LIBRARY_PATH", "CPLUS_INCLUDE_PATH",
                           "CONDA_PREFIX", "CUDA_HOME", "CUDA_VISIBLE_DEVICES", "WORKBOOK_CLANG",
                           "WORKBOOK_NVCC", "WORKBOOK_THRUST", "WORKBOOK_GATE"}) {
    if (const char* value = std::getenv(name)) words.push_back(fmt::format("{}={}", name, value));
  }
  return words;
}

}  // namespace

Sandbox::Sandbox(const workbook::Project& project, Isolation isolation, const Path& parent)
    : isolation_(std::move(isolation)), folder_(parent) {
  isolation_.secrets.insert(isolation_.secrets.end(), {project.root(), fs::temp_directory_path()});
  for (Path& secret : isolation_.secrets) secret = fs::weakly_canonical(fs::absolute(secret));
  const Path cache = folder_.path() / "cache";
  fs::create_directories(cache / "compiled");
  if (isolation_.kind == Isolation::Kind::user) {
    fs::permissions(folder_.path(), fs::perms::others_exec, fs::perm_options::add);
    if (chown((cache / "compiled").c_str(), nobody, nobody) != 0) {
      base::throw_errno("cannot hand a folder to an unprivileged user");
    }
  }
  const base::Exit probe = launch({.arguments = {"true"}}, {}, false, false);
  if (probe.ok()) return;
  throw std::runtime_error(fmt::format(
      "no sandbox can start here, so no student's code was run:\n{}"
      "It needs bubblewrap and user namespaces; docs/instructors.md says how to allow them.",
      probe.err));
}

Path Sandbox::own_program() {
  return fs::read_symlink("/proc/self/exe");
}

Path Sandbox::admit(const workbook::Exercise& exercise, const std::string& source) {
  // Precompiled CUDA headers stay: they hold nothing of any student's.
  for (const Path& entry : fs::directory_iterator(folder_.path() / "cache/compiled")) {
    if (!entry.filename().native().starts_with("prelude-")) fs::remove_all(entry);
  }
  fs::remove_all(folder_.path() / "source");
  headers_ = headers_of(exercise);
  Path file = folder_.path() / "source" / exercise.file_name;
  base::write_file(file, source);
  return file;
}

Words Sandbox::wrapper(const std::vector<Path>& visible, bool compiling, bool gpu) const {
  if (isolation_.kind == Isolation::Kind::user) {
    return {"setpriv", fmt::format("--reuid={}", nobody), fmt::format("--regid={}", nobody),
            "--clear-groups", "--no-new-privs"};
  }
  // The command is process 1, so nothing inside can kill it, and all inside ends when it does.
  Words words{"bwrap",         "--unshare-all", "--as-pid-1", "--die-with-parent",
              "--new-session", "--cap-drop",    "ALL",        "--proc",
              "/proc",         "--dev",         "/dev"};
  const Words views = mounts(visible, isolation_.secrets);
  words.insert(words.end(), views.begin(), views.end());
  if (compiling) append(words, {"--bind", folder_.path() / "cache", folder_.path() / "cache"});
  if (gpu) {
    append(words, {"--ro-bind", "/sys", "/sys", "--dev-bind-try", "/dev/dxg", "/dev/dxg"});
    for (const Path& device : fs::directory_iterator("/dev")) {
      if (device.native().starts_with("/dev/nvidia")) append(words, {"--dev-bind", device, device});
    }
  }
  append(words, {"--remount-ro", "/dev", "--remount-ro", "/"});
  return words;
}

base::Exit Sandbox::launch(base::Command command, const std::vector<Path>& visible, bool compiling,
                           bool gpu) const {
  Words words = clean_environment();
  if (compiling) {
    append(words,
           {"WORKBOOK_CACHE=" + (folder_.path() / "cache").string(), "WORKBOOK_COMPILE_SECONDS=120",
            "prlimit", fmt::format("--fsize={}", 256 << 20)});
  }
  const Words inside = wrapper(visible, compiling, gpu);
  words.insert(words.end(), inside.begin(), inside.end());
  command.arguments.insert(command.arguments.begin(), words.begin(), words.end());
  command.directory = "/";
  command.time_limit = std::chrono::minutes(5);  // what runs inside has shorter limits of its own
  return base::run(command);
}

base::Exit Sandbox::run(const base::Command& command, Backend backend) const {
  std::vector<Path> visible{compiler::emulator_library()};
  for (const std::string& argument : command.arguments) {
    if (argument.starts_with('/') && fs::is_regular_file(argument)) visible.emplace_back(argument);
  }
  return launch(command, visible, false, backend == Backend::gpu);
}

compiler::Result Sandbox::compile(const compiler::Job& job) const {
  const Path& source = job.sources.at(0);
  base::Command command{.arguments = {own_program(), "compile-inside", job.architecture, source}};
  command.arguments.insert(command.arguments.end(), job.include_folders.begin(),
                           job.include_folders.end());
  std::vector<Path> visible = headers_;
  visible.insert(visible.end(), {own_program(), source, compiler::emulator_headers(),
                                 compiler::emulator_library()});
  const base::Exit exit = launch(command, visible, true, false);
  if (!exit.ok()) throw std::runtime_error("the compiler broke down: " + exit.err.substr(0, 2000));
  const std::size_t split = exit.out.find('\n');
  return {.output = exit.out.substr(0, split),
          .findings = emu::parse_report(exit.out.substr(split + 1)).findings};
}

std::vector<Path> headers_of(const workbook::Exercise& exercise) {
  std::vector<Path> headers;
  for (const Path& folder : {exercise.folder(), exercise.root / "common"}) {
    for (const Path& file : fs::directory_iterator(folder)) {
      if (file.extension() == ".hpp" || file.extension() == ".cuh") headers.push_back(file);
    }
  }
  std::ranges::sort(headers);
  return headers;
}

void compile_inside(const Words& arguments) {
  const compiler::Result result = compiler::compile({
      .sources = {arguments.at(1)},
      .backend = arguments.at(0).empty() ? Backend::cpu : Backend::gpu,
      .product = compiler::Product::library,
      .include_folders = {arguments.begin() + 2, arguments.end()},
      .architecture = arguments[0],
  });
  fmt::print("{}\n", result.output.string());
  for (const base::Finding& finding : result.findings) fmt::print("{}", emu::to_record(finding));
}

}  // namespace course
