// Paths, whole files, scratch folders and locks. Failures throw std::system_error.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace base {

using Path = std::filesystem::path;

// Throws std::system_error for the current errno.
[[noreturn]] void throw_errno(const std::string& what);

// Owns a file descriptor.
class Descriptor {
 public:
  explicit Descriptor(int fd = -1) : fd_(fd) {}
  Descriptor(Descriptor&& other) noexcept : fd_(std::exchange(other.fd_, -1)) {}
  Descriptor& operator=(Descriptor other) noexcept {
    std::swap(fd_, other.fd_);
    return *this;
  }
  ~Descriptor();

  int get() const { return fd_; }

 private:
  int fd_;
};

std::string read_file(const Path& path);
std::optional<std::string> try_read_file(const Path& path);

// Replaces the file in one move and creates its folder: a reader, a crash or a full disk leaves
// either the old contents or the new.
void write_file(const Path& path, std::string_view contents);

// Quicker, for files that no one reads after a crash. The folder must be there.
void write_scratch(const Path& path, std::string_view contents);

// Without "." and "..", so that different spellings of a file compare equal.
Path normal_path(const Path& path);

// By the text of the two paths alone.
bool lies_in(const Path& file, const Path& folder);

// Relative to the working directory when the file lies below it, else as given.
std::string display_path(const Path& path);

// A new folder that is removed with its contents.
class ScratchFolder {
 public:
  explicit ScratchFolder(const Path& parent = std::filesystem::temp_directory_path());
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();

  const Path& path() const { return path_; }

 private:
  Path path_;
};

// Waits for sole use of a lock file, and holds it until the descriptor is closed.
[[nodiscard]] Descriptor lock_file(const Path& path);

}  // namespace base
