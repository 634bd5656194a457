#include "tools/compiler/cache.hpp"

#include <sys/stat.h>

#include <algorithm>
#include <sstream>

#include "tools/base/folders.hpp"
#include "tools/base/text.hpp"
#include "tools/emulator/report/report.hpp"

namespace compiler {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

constexpr std::uintmax_t cache_limit = 512 << 20;

template <typename Words>
std::string joined(const Words& words) {
  std::string text;
  for (const auto& word : words) text.append(word).push_back('\0');
  return text;
}

std::string key_of(const Job& job) {
  const std::vector<std::string> parts{
      toolchain_identity(),
      joined(job.sources),
      joined(job.include_folders),
      joined(job.defines),
      joined(job.libraries),
      job.standard,
      job.architecture,
      {job.backend == Backend::cpu, job.product == Product::program, job.debug,
       job.warnings_as_errors}};
  std::string key;
  for (const std::string& part : parts) key += base::fingerprint(part);
  return base::fingerprint(key);
}

// The time of the last change, which unlike the modification time cannot be set.
bool changed_since(const Path& file, std::chrono::system_clock::time_point time) {
  struct stat status{};
  if (stat(file.c_str(), &status) != 0) return true;
  const auto changed = std::chrono::system_clock::from_time_t(status.st_ctim.tv_sec) +
                       std::chrono::nanoseconds(status.st_ctim.tv_nsec);
  return changed > time && changed < std::chrono::system_clock::now();
}

std::uintmax_t size_of(const fs::directory_entry& entry) {
  constexpr std::uintmax_t block = 4096;
  std::error_code error;
  std::uintmax_t bytes = block;
  for (const fs::directory_entry& file : fs::directory_iterator(entry.path(), error)) {
    const std::uintmax_t size = file.file_size(error);
    bytes += error ? block : size;
  }
  return bytes;
}

void trim_now_and_then() {
  const Path stamp = cache_folder() / "trimmed";
  std::error_code error;
  const fs::file_time_type last = fs::last_write_time(stamp, error);
  if (!error && fs::file_time_type::clock::now() - last < 5min) return;
  write_scratch(stamp, "");
  trim_cache(cache_folder(), cache_limit);
}

}  // namespace

Path cache_folder() {
  const std::string chosen = variable("WORKBOOK_CACHE");
  // Old entries get removed, so they have a folder to themselves wherever the cache is put.
  return (!chosen.empty() ? fs::absolute(chosen) : Path(base::build_root) / "cache") / "compiled";
}

bool touch(const Path& entry) {
  std::error_code error;
  fs::last_write_time(entry, fs::file_time_type::clock::now(), error);
  return fs::exists(entry, error);
}

void trim_cache(const Path& folder, std::uintmax_t limit_bytes) {
  std::error_code error;
  std::vector<std::pair<fs::file_time_type, fs::directory_entry>> entries;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) {
    entries.emplace_back(entry.last_write_time(error), entry);
  }
  std::sort(entries.rbegin(), entries.rend());
  std::uintmax_t kept = 0;
  for (const auto& [used, entry] : entries) {
    kept += size_of(entry);
    const bool abandoned = entry.path().filename().native().starts_with("workbook-");
    if ((kept > limit_bytes || abandoned) && fs::file_time_type::clock::now() - used > 1h) {
      fs::remove_all(entry.path(), error);
    }
  }
}

CacheSlot::CacheSlot(const Job& job)
    : job_(job), key_(key_of(job)), opened_(std::chrono::system_clock::now()) {}

Path CacheSlot::output_name() const {
  return job_.sources.front().stem() += job_.product == Product::library ? ".so" : "";
}

Path CacheSlot::entry_for(const std::vector<Path>& inputs) const {
  std::vector<Path> searched = job_.include_folders;
  for (const Path& source : job_.sources) searched.push_back(source.parent_path());
  std::string state = key_ + joined(inputs);
  for (const Path& input : inputs) {
    const std::optional<std::string> contents = base::try_read_file(input);
    state += contents ? base::fingerprint(*contents) : "missing";
    // A new file of the same name may hide the header that was found before.
    std::error_code error;
    for (const Path& folder : searched)
      state += fs::exists(folder / input.filename(), error) ? 'y' : 'n';
  }
  return cache_folder() / base::fingerprint(state);
}

std::optional<Result> CacheSlot::find() const {
  const Path list = cache_folder() / (key_ + ".inputs");
  Result result;
  std::istringstream names(base::try_read_file(list).value_or(""));
  for (std::string name; std::getline(names, name, '\0');) result.inputs.emplace_back(name);
  const Path entry = entry_for(result.inputs);
  result.output = entry / output_name();
  const std::optional<std::string> findings = base::try_read_file(entry / ".findings");
  if (!findings || !touch(entry) || !fs::exists(result.output)) return std::nullopt;
  touch(list);
  result.findings = emu::parse_report(*findings).findings;
  return result;
}

std::optional<Result> CacheSlot::store(Result result) const {
  const Path entry = entry_for(result.inputs);
  for (const Path& input : result.inputs) {
    if (changed_since(input, opened_)) return std::nullopt;
  }
  const base::ScratchFolder draft(cache_folder());
  std::string records;
  for (const base::Finding& finding : result.findings) records += emu::to_record(finding);
  base::write_file(draft.path() / ".findings", records);
  fs::rename(result.output, draft.path() / output_name());
  fs::permissions(draft.path(), fs::status(cache_folder()).permissions());
  result.output = entry / output_name();

  std::error_code someone_was_first;
  fs::rename(draft.path(), entry, someone_was_first);
  if (!fs::exists(result.output)) {  // an entry that was half removed
    fs::remove_all(entry);
    fs::rename(draft.path(), entry);
  }
  base::write_file(cache_folder() / (key_ + ".inputs"), joined(result.inputs));
  trim_now_and_then();
  return result;
}

}  // namespace compiler
