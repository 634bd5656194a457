#include "tools/base/files.hpp"

#include <system_error>

#include <doctest/doctest.h>

TEST_CASE("a written file reads back, in a new folder with spaces") {
  const base::ScratchFolder scratch;
  const base::Path path = scratch.path() / "a folder" / "a file";
  const std::string contents("one\0two\r\n", 9);
  base::write_file(path, contents);
  CHECK(base::read_file(path) == contents);
}

TEST_CASE("a failed write leaves nothing behind") {
  const base::ScratchFolder scratch;
  base::write_file(scratch.path() / "folder" / "file", "kept");
  CHECK_THROWS_AS(base::write_file(scratch.path() / "folder", "lost"), std::system_error);
  CHECK(std::distance(std::filesystem::directory_iterator(scratch.path()), {}) == 1);
}

TEST_CASE("a folder or a missing file cannot be read") {
  const base::ScratchFolder scratch;
  CHECK_FALSE(base::try_read_file(scratch.path()).has_value());
  CHECK_THROWS_AS(base::read_file(scratch.path() / "missing"), std::system_error);
}
