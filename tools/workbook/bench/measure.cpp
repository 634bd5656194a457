#include "tools/workbook/bench/measure.hpp"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstring>

#include "tools/base/confine.hpp"
#include "tools/base/process.hpp"
#include "tools/base/text.hpp"
#include "tools/workbook/bench/json.hpp"
#include "tools/workbook/bench/worker.hpp"

namespace bench {
namespace {

// Follows one worker from its start to its end.
class Supervisor {
 public:
  Supervisor(const Request& request, Measurement& measurement, std::size_t& free_bytes)
      : request_(request), measurement_(measurement), free_bytes_(free_bytes) {}

  // False when another worker must take over.
  bool run(Pass pass) {
    base::Pipe messages;
    base::Pipe errors;
    std::fflush(nullptr);
    const pid_t pid = base::fork_dependent(false);
    if (pid == 0) {
      dup2(open("/dev/null", O_WRONLY | O_CLOEXEC), STDOUT_FILENO);
      dup2(errors.writer.get(), STDERR_FILENO);
      work({request_, pass, measurement_.sheets, free_bytes_, messages.writer.get()});
    }
    messages.writer = base::Descriptor();
    errors.writer = base::Descriptor();
    const bool in_time =
        listen(messages.reader.get(), errors.reader.get(), pass == Pass::student ? pid : 0);
    if (!in_time) kill(pid, SIGKILL);
    base::Exit exit = base::wait_for(pid);
    exit.timed_out = !in_time;
    if (last_.kind == Message::Kind::done) return true;
    if (last_.kind != Message::Kind::restart) blame(cause_of(exit));
    return false;
  }

 private:
  // False when the worker has sent no message for too long, or `watched` is past a limit.
  bool listen(int messages, int errors, pid_t watched) {
    using namespace std::chrono;
    constexpr std::size_t most_kept = 1 << 20;
    std::array<pollfd, 2> streams{{{messages, POLLIN, 0}, {errors, POLLIN, 0}}};
    auto deadline = steady_clock::now() + request_.patience;
    constexpr milliseconds between_looks{100};
    auto next_look = steady_clock::now();
    std::string unread;
    while (streams[0].fd >= 0 || streams[1].fd >= 0) {
      const auto wait = ceil<milliseconds>(deadline - steady_clock::now()).count();
      if (wait <= 0) return false;
      if (watched != 0 && steady_clock::now() > next_look) {
        next_look = steady_clock::now() + between_looks;
        excess_ = base::excess_of(watched, true);
        if (!excess_.empty()) return false;
      }
      if (poll(streams.data(), streams.size(), between_looks.count()) <= 0) continue;
      // Messages go first, since each one discards the errors before it.
      if (streams[0].revents == 0) {
        if (!base::read_some(errors, errors_, most_kept)) streams[1].fd = -1;
        continue;
      }
      if (!base::read_some(messages, unread, most_kept)) streams[0].fd = -1;
      for (std::size_t end = unread.find('\n'); end != std::string::npos; end = unread.find('\n')) {
        receive(decode(unread.substr(0, end)));
        unread.erase(0, end + 1);
        deadline = steady_clock::now() + request_.patience;
      }
    }
    return true;
  }

  void receive(Message message) {
    errors_.clear();
    last_ = std::move(message);
    if (last_.kind == Message::Kind::card) {
      measurement_.card = last_.card;
      free_bytes_ = last_.free_bytes;
    } else if (last_.kind == Message::Kind::update) {
      absorb(measurement_.sheets, last_.sheet);
    } else if (last_.kind == Message::Kind::running && request_.progress) {
      request_.progress(last_.sheet, last_.sheet.rows.at(0));
    }
  }

  std::string cause_of(const base::Exit& exit) const {
    if (!excess_.empty()) return "used " + excess_;
    if (exit.timed_out) {
      const auto seconds = std::chrono::ceil<std::chrono::seconds>(request_.patience).count();
      return "still running after " + std::to_string(seconds) + " s";
    }
    std::string cause = exit.signal != 0 ? std::string("crashed (") + strsignal(exit.signal) + ")"
                                         : "ended the program";
    constexpr std::size_t longest_quote = 300;
    const auto lines = base::split_lines(base::trimmed(errors_));
    if (!lines.empty()) cause.append(": ").append(lines.back().substr(0, longest_quote));
    return cause;
  }

  // Marks what the worker was busy with, so that the next one skips it.
  void blame(const std::string& cause) {
    Sheet& sheet = last_.sheet;
    if (last_.kind == Message::Kind::card) throw std::runtime_error("the benchmark " + cause);
    if (last_.kind == Message::Kind::running) {
      sheet.rows.at(0).failure = cause;
    } else {
      const Sheet* known = find_sheet(measurement_.sheets, sheet);
      if (known != nullptr && !known->failure.empty())
        throw std::runtime_error("the benchmark " + cause);
      sheet.rows.clear();
      sheet.failure = cause;
    }
    absorb(measurement_.sheets, sheet);
  }

  const Request& request_;
  Measurement& measurement_;
  std::size_t& free_bytes_;
  Message last_{.kind = Message::Kind::card};
  std::string errors_, excess_;
};

}  // namespace

Measurement measure(const Request& request) {
  const Libraries& libraries = request.libraries;
  std::vector<Pass> passes;
  if (!request.student_only) passes.push_back(Pass::others);
  if (!libraries.solution.empty() && (request.ladders || libraries.student.empty())) {
    passes.push_back(Pass::solution);
  }
  if (!libraries.student.empty()) passes.push_back(Pass::student);

  Measurement measurement;
  std::size_t free_bytes = 0;  // fixed by the first worker, so that all use the same sizes
  for (const Pass pass : passes) {
    // Each worker that stops early leaves one more row or sheet settled, so this ends.
    while (!Supervisor(request, measurement, free_bytes).run(pass)) {
    }
  }
  return measurement;
}

}  // namespace bench
