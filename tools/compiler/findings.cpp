// Makes compilers' messages short, and puts them on the user's own lines.
#include <algorithm>

#include "tools/base/text.hpp"
#include "tools/compiler/diagnostics.hpp"

namespace compiler {
namespace {

constexpr std::size_t longest_message = 200;
constexpr std::size_t most_findings = 5;
constexpr std::size_t most_notes = 2;

// Replaces what lies deeper than `kept` levels of template arguments with "...".
std::string folded(std::string_view message, int kept) {
  std::string result;
  int depth = 0;
  char previous = ' ';
  for (const char c : message) {
    if (c == '>' && depth > 0 && previous != '-') --depth;
    if (depth <= kept) result += c;
    const bool follows_name = std::isalnum(static_cast<unsigned char>(previous)) != 0;
    if (c == '<' && follows_name && !result.ends_with("operator<") && ++depth == kept + 1) {
      result += "...";
    }
    previous = c;
  }
  return result;
}

// Removes each stretch from `opener` to the next `closer`.
std::string without(std::string text, std::string_view opener, std::string_view closer) {
  for (std::size_t at = text.find(opener); at != std::string::npos; at = text.find(opener, at)) {
    const std::size_t end = text.find(closer, at + opener.size());
    if (end == std::string::npos) break;
    text.erase(at, end + closer.size() - at);
  }
  return text;
}

// Says a message in the terms of the source as it was written.
std::string without_rewrite(std::string message) {
  if (message.contains("configure_launch")) {
    return "a launch takes <<<blocks, threads>>>, and then optionally shared bytes and a stream";
  }
  if (message.contains("variably modified type 'cuemu_type_") ||
      message.contains("'declare_shared'")) {
    return "the size of a __shared__ array must be a constant; else declare it extern";
  }
  if (message.starts_with("void block") || message.starts_with("void lambda")) {
    return "a kernel or a void function cannot return a value";
  }
  // The body's parameters have the type Parameter<decltype(x)>, and clang adds the real one.
  for (const std::string_view alias : {"'::cuemu::Parameter<", "'cuemu_type_"}) {
    for (std::size_t at = message.find(alias); at != std::string::npos; at = message.find(alias)) {
      const std::size_t close = message.find('\'', at + 1);
      const std::size_t end = message.find("')", close);
      if (end == std::string::npos || message.compare(close, 8, "' (aka '") != 0) break;
      message = message.substr(0, at) + message.substr(close + 7, end - close - 6) +
                message.substr(end + 2);
    }
  }
  // A type that has no name of its own is called cuemu_type_NUMBER_VARIABLE.
  return without(std::move(message), "cuemu_type_", "_");
}

// clang 14 puts it in quotation marks, and later versions after a colon.
std::string text_of_assertion(std::string_view message) {
  if (message.ends_with('"')) message.remove_suffix(1);
  return shortened(std::string(base::trimmed(message.substr(message.find_last_of("\":") + 1))));
}

bool tells_of_rewrite(const base::Related& note) {
  return note.message.contains("cuemu") || note.message.contains("(lambda at");
}

// Names that old books use.
std::string advice_on(std::string_view message) {
  const auto names = [&](std::initializer_list<std::string_view> words) {
    return std::any_of(words.begin(), words.end(), [&](std::string_view word) {
      return message.contains('"' + std::string(word) + '"') ||
             message.contains('\'' + std::string(word) + '\'');
    });
  };
  if (names({"cudaThreadSynchronize"})) return "CUDA 13 removed it. Call cudaDeviceSynchronize.";
  if (names({"cudaThreadExit"})) return "CUDA 13 removed it. Call cudaDeviceReset.";
  if (names({"clockRate", "memoryClockRate", "computeMode", "deviceOverlap",
             "kernelExecTimeoutEnabled"})) {
    return "CUDA 13 removed this field. Ask cudaDeviceGetAttribute.";
  }
  if (names({"__shfl", "__shfl_down", "__shfl_up", "__shfl_xor", "__ballot", "__any", "__all"})) {
    return "Use the function whose name ends in _sync, with a mask of the lanes that take part.";
  }
  if (names({"cudaDeviceSynchronize"}) && message.contains("__host__")) {
    return "Since CUDA 12 a kernel cannot wait for its children. Launch the work that needs their "
           "results into cudaStreamTailLaunch.";
  }
  if (message.contains("helper_") &&
      (message.contains("not found") || message.contains("No such file"))) {
    return "It is in the Common folder of NVIDIA's CUDA samples, not in CUDA. Name that folder "
           "with -I.";
  }
  if (message.contains("thrust") && names({"device", "host", "seq"})) {
    return "Include <thrust/execution_policy.h>.";
  }
  if (message == "undefined reference to 'main'") return "A program needs a main function.";
  return "";
}

base::Finding to_finding(const Diagnostic& diagnostic, const std::vector<Path>& user_files) {
  const auto is_users = [&](const base::Location& where) {
    return std::find(user_files.begin(), user_files.end(), Path(where.file)) != user_files.end();
  };
  const bool in_configuration =
      !diagnostic.notes.empty() && diagnostic.notes[0].message.contains("configure_launch");
  base::Finding finding{
      .kind = base::Kind::compile_error,
      .where = diagnostic.where,
      .message =
          shortened(without_rewrite(in_configuration ? "configure_launch" : diagnostic.message)),
      .detail = advice_on(diagnostic.message),
      .severity = diagnostic.error ? base::Severity::error : base::Severity::remark};
  std::vector<base::Related> own_notes;
  std::copy_if(diagnostic.notes.begin(), diagnostic.notes.end(), std::back_inserter(own_notes),
               [&](const base::Related& note) { return is_users(note.where); });
  if (!is_users(finding.where)) {
    // The line that led into the library comes before any that only declares something.
    auto use = std::find_if(own_notes.begin(), own_notes.end(), [](const base::Related& note) {
      return note.message.contains("instantiat") || note.message.contains("requested here");
    });
    if (use == own_notes.end()) use = own_notes.begin();
    finding.where = use != own_notes.end() ? use->where : base::Location{user_files.front()};
    if (lies_in(diagnostic.where.file, emulator_headers() / "cuemu") &&
        finding.message.contains("static")) {
      finding.message = text_of_assertion(diagnostic.message);
    } else if (diagnostic.where.line > 0 && finding.detail.empty()) {
      finding.detail = "The compiler met this inside " +
                       Path(diagnostic.where.file).filename().string() +
                       ", a library's header. The cause is most likely in what your code gives it.";
    }
  }
  for (const base::Related& note : own_notes) {
    if (finding.related.size() == most_notes) break;
    if (note.where == finding.where || tells_of_rewrite(note) || note.message == "included here") {
      continue;
    }
    finding.related.push_back({note.where, shortened(note.message)});
  }
  // The reason why a library's function does not fit.
  const bool one_candidate = diagnostic.notes.size() == 1 && own_notes.empty();
  if (one_candidate && finding.detail.empty() &&
      !diagnostic.notes[0].where.file.ends_with("cuemu/language.h") &&
      diagnostic.notes[0].message.starts_with("candidate")) {
    finding.message =
        shortened(finding.message + ": " +
                  without(without_rewrite(diagnostic.notes[0].message), "candidate", ": "));
  }
  return finding;
}

}  // namespace

std::string shortened(std::string message) {
  message = without(without(std::move(message), " [-W", "]"), " [-f", "]");
  if (message.size() > longest_message) message = without(std::move(message), " (aka '", "')");
  for (int kept = 2; kept >= 0 && message.size() > longest_message; --kept) {
    message = folded(message, kept);
  }
  if (message.size() > longest_message) {
    std::size_t cut = longest_message - 3;
    while (cut > 0 && (message[cut] & 0xC0) == 0x80) --cut;  // not inside a character
    message = message.substr(0, cut) + "...";
  }
  return message;
}

Findings to_findings(const std::vector<Diagnostic>& diagnostics,
                     const std::vector<Path>& user_files) {
  const bool errors = std::any_of(diagnostics.begin(), diagnostics.end(),
                                  [](const Diagnostic& diagnostic) { return diagnostic.error; });
  Findings findings;
  for (const Diagnostic& diagnostic : diagnostics) {
    if (diagnostic.error != errors) continue;
    base::Finding finding = to_finding(diagnostic, user_files);
    const bool repeated = std::any_of(findings.begin(), findings.end(), [&](const auto& earlier) {
      return earlier.where == finding.where;
    });
    if (!repeated && (errors || finding.where.line > 0)) findings.push_back(std::move(finding));
    if (findings.size() == most_findings) break;
  }
  return findings;
}

}  // namespace compiler
