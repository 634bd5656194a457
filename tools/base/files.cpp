#include "tools/base/files.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdlib>
#include <system_error>

namespace base {
namespace {

namespace fs = std::filesystem;

bool write_all(int fd, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = write(fd, bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) return false;
    if (written > 0) bytes.remove_prefix(written);
  }
  return true;
}

Descriptor create_file(const Path& path) {
  return Descriptor(open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666));
}

void create_parent(const Path& path) {
  if (path.has_parent_path()) fs::create_directories(path.parent_path());
}

}  // namespace

void throw_errno(const std::string& what) {
  throw std::system_error(errno, std::generic_category(), what);
}

Descriptor::~Descriptor() {
  const int pending_error = errno;
  if (fd_ >= 0) close(fd_);
  errno = pending_error;
}

std::optional<std::string> try_read_file(const Path& path) {
  const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (file.get() < 0) return std::nullopt;
  std::string contents;
  std::array<char, 1 << 14> chunk;
  while (true) {
    const ssize_t count = read(file.get(), chunk.data(), chunk.size());
    if (count == 0) return contents;
    if (count > 0) contents.append(chunk.data(), count);
    if (count < 0 && errno != EINTR) return std::nullopt;
  }
}

std::string read_file(const Path& path) {
  std::optional<std::string> contents = try_read_file(path);
  if (!contents) throw_errno("cannot read " + path.string());
  return std::move(*contents);
}

void write_file(const Path& path, std::string_view contents) {
  create_parent(path);
  const std::string draft = path.string() + "." + std::to_string(gettid()) + ".tmp";
  const Descriptor file = create_file(draft);
  if (file.get() < 0 || !write_all(file.get(), contents) || fsync(file.get()) != 0 ||
      rename(draft.c_str(), path.c_str()) != 0) {
    const int cause = errno;
    unlink(draft.c_str());
    errno = cause;
    throw_errno("cannot write " + path.string());
  }
}

void write_scratch(const Path& path, std::string_view contents) {
  const Descriptor file = create_file(path);
  if (file.get() < 0 || !write_all(file.get(), contents)) {
    throw_errno("cannot write " + path.string());
  }
}

Path normal_path(const Path& path) {
  Path normal = path.lexically_normal();
  std::error_code error;
  // After a symbolic link, ".." leads elsewhere.
  if (!path.native().contains("..") || fs::equivalent(path, normal, error)) return normal;
  const Path real = fs::canonical(path, error);
  return error ? normal : real;
}

bool lies_in(const Path& file, const Path& folder) {
  return file.native().starts_with((folder / "").native());
}

std::string display_path(const Path& path) {
  std::error_code error;
  const Path relative = path.lexically_normal().lexically_relative(fs::current_path(error));
  const bool below = !relative.empty() && *relative.begin() != "..";
  return (below ? relative : path).string();
}

ScratchFolder::ScratchFolder(const Path& parent) {
  fs::create_directories(parent);
  std::string name = (parent / "workbook-XXXXXX").string();
  if (mkdtemp(name.data()) == nullptr) throw_errno("cannot make a folder in " + parent.string());
  path_ = name;
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

Descriptor lock_file(const Path& path) {
  create_parent(path);
  Descriptor file(open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666));
  if (file.get() < 0) throw_errno("cannot open " + path.string());
  while (flock(file.get(), LOCK_EX) != 0) {
    if (errno != EINTR) throw_errno("cannot lock " + path.string());
  }
  return file;
}

}  // namespace base
