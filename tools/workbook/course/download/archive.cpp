#include "tools/workbook/course/download/archive.hpp"

#include <algorithm>
#include <array>
#include <ctime>
#include <memory>

#include <archive.h>
#include <archive_entry.h>

#include "tools/base/text.hpp"

namespace course {
namespace {

namespace fs = std::filesystem;
using Handle = std::unique_ptr<archive, int (*)(archive*)>;

void require(archive* handle, la_ssize_t status) {
  if (status >= ARCHIVE_WARN) return;
  const char* reason = archive_error_string(handle);
  throw BadArchive(reason != nullptr ? reason : "the archive is damaged");
}

Handle new_reader() {
  Handle reader(archive_read_new(), archive_read_free);
  archive_read_support_filter_gzip(reader.get());
  archive_read_support_filter_xz(reader.get());
  archive_read_support_format_zip(reader.get());
  archive_read_support_format_tar(reader.get());
  return reader;
}

std::optional<std::string> read_data(archive* reader, std::size_t limit) {
  std::string contents;
  std::array<char, 1 << 16> chunk;
  while (contents.size() <= limit) {  // the size in the header may be false
    const la_ssize_t count = archive_read_data(reader, chunk.data(), chunk.size());
    if (count == 0) return contents;
    require(reader, count < 0 ? ARCHIVE_FAILED : ARCHIVE_OK);
    contents.append(chunk.data(), count);
  }
  return std::nullopt;
}

Entry to_entry(archive* reader, archive_entry* header) {
  const char* given = archive_entry_pathname(header);
  std::string name = given != nullptr ? given : "?";
  std::ranges::replace(name, '\\', '/');  // as some Windows programs write them
  Entry entry{.path = name,
              .size = static_cast<std::uint64_t>(archive_entry_size(header)),
              .read = [reader](std::size_t limit) { return read_data(reader, limit); }};
  if (const char* twin = archive_entry_hardlink(header)) {
    entry.type = Entry::Type::link;
    entry.target = Path(twin).is_absolute()
                       ? Path(twin)
                       : Path(twin).lexically_relative(entry.path.parent_path());
  } else if (const char* target = archive_entry_symlink(header)) {
    entry.type = Entry::Type::link;
    entry.target = target;
  } else if (archive_entry_filetype(header) != AE_IFREG) {
    entry.type = Entry::Type::other;
  }
  return entry;
}

void visit_all(archive* reader, const Visitor& visit) {
  archive_entry* header = nullptr;
  for (int status = 0; (status = archive_read_next_header(reader, &header)) != ARCHIVE_EOF;) {
    require(reader, status);
    visit(to_entry(reader, header));
  }
}

void visit_folder(const Path& folder, const Visitor& visit) {
  for (const fs::directory_entry& found : fs::recursive_directory_iterator(folder)) {
    Entry entry{.path = found.path().lexically_relative(folder), .type = Entry::Type::other};
    if (found.is_symlink()) {
      entry.type = Entry::Type::link;
      entry.target = fs::read_symlink(found);
    } else if (found.is_regular_file()) {
      entry.type = Entry::Type::file;
      entry.size = found.file_size();
      entry.read = [&](std::size_t limit) -> std::optional<std::string> {
        if (entry.size > limit) return std::nullopt;
        return base::read_file(found);
      };
    }
    visit(entry);
  }
}

}  // namespace

void visit_folder_or_archive(const Path& path, const Visitor& visit) {
  if (fs::is_directory(path)) return visit_folder(path, visit);
  const Handle reader = new_reader();
  require(reader.get(), archive_read_open_filename(reader.get(), path.c_str(), 1 << 16));
  visit_all(reader.get(), visit);
}

void visit_archive_bytes(const std::string& bytes, const Visitor& visit) {
  const Handle reader = new_reader();
  require(reader.get(), archive_read_open_memory(reader.get(), bytes.data(), bytes.size()));
  visit_all(reader.get(), visit);
}

std::optional<std::string> archive_stem(const std::string& name) {
  for (const std::string_view ending : {".zip", ".tar.gz", ".tgz", ".tar.xz", ".tar"}) {
    if (base::lower_case(name).ends_with(ending))
      return name.substr(0, name.size() - ending.size());
  }
  return std::nullopt;
}

void write_zip(const Path& path, const std::vector<ZipEntry>& entries) {
  std::string bytes;
  const auto append = [](archive*, void* text, const void* data, std::size_t size) -> la_ssize_t {
    static_cast<std::string*>(text)->append(static_cast<const char*>(data), size);
    return static_cast<la_ssize_t>(size);
  };
  const Handle writer(archive_write_new(), archive_write_free);
  archive* zip = writer.get();
  archive_write_set_format_zip(zip);
  archive_write_set_bytes_in_last_block(zip, 1);
  require(zip, archive_write_open(zip, &bytes, nullptr, append, nullptr));
  for (const ZipEntry& entry : entries) {
    const std::unique_ptr<archive_entry, void (*)(archive_entry*)> header(archive_entry_new(),
                                                                          archive_entry_free);
    archive_entry_set_pathname(header.get(), entry.name.c_str());
    archive_entry_set_mode(header.get(), AE_IFREG | (entry.executable ? 0755 : 0644));
    archive_entry_set_size(header.get(), std::ssize(entry.contents));
    archive_entry_set_mtime(header.get(), std::time(nullptr), 0);
    require(zip, archive_write_header(zip, header.get()));
    require(zip, archive_write_data(zip, entry.contents.data(), entry.contents.size()));
  }
  require(zip, archive_write_close(zip));
  base::write_file(path, bytes);
}

}  // namespace course
