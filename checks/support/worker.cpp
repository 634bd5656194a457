#include "checks/support/worker.hpp"

#include <poll.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <unistd.h>

#include <csignal>
#include <new>

#include "checks/support/step.hpp"
#include "tools/base/confine.hpp"

namespace check {
namespace {

constexpr std::size_t image_bytes = std::size_t{2} << 30;  // only what is touched takes memory
constexpr std::size_t output_limit = 1 << 16;
constexpr std::size_t records_limit = 32 << 20;
// For code that sleeps or blocks, which the limit on CPU time does not catch.
constexpr std::chrono::minutes wall_time_per_step{2};
constexpr int milliseconds_between_looks = 10;

void* shared_memory(std::size_t bytes) {
  void* start = mmap(nullptr, bytes, PROT_READ | PROT_WRITE,
                     MAP_SHARED | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (start == MAP_FAILED) base::throw_errno("cannot map shared memory");
  return start;
}

}  // namespace

Worker::Worker()
    : request_(new (shared_memory(sizeof(Request))) Request),
      images_(static_cast<std::byte*>(shared_memory(image_bytes)), image_bytes) {
  pid_ = base::fork_dependent(true);
  if (pid_ == 0) {
    // From here on it has no way to the stream that carries the verdict.
    dup2(output_.writer.get(), STDOUT_FILENO);
    dup2(output_.writer.get(), STDERR_FILENO);
    commands_.writer = base::Descriptor();
    for (base::Pipe* pipe : {&replies_, &report_, &output_}) pipe->reader = base::Descriptor();
    const rlimit no_core_files{0, 0};
    setrlimit(RLIMIT_CORE, &no_core_files);
    serve(*request_, commands_.reader.get(), replies_.writer.get(), report_.writer.get());
  }
  prctl(PR_SET_DUMPABLE, 0);  // nor to our memory or descriptors, through ptrace or /proc
  replies_.writer = base::Descriptor();
}

Worker::~Worker() {
  if (pid_ != 0) stop();
}

base::Exit Worker::stop() {
  kill(-pid_, SIGKILL);
  kill(pid_, SIGKILL);
  return base::wait_for(std::exchange(pid_, 0));
}

Reply Worker::call() {
  using namespace std::chrono;
  ++calls_;
  if (write(commands_.writer.get(), "!", 1) != 1) base::throw_errno("cannot reach the worker");

  Reply reply;
  std::array<pollfd, 3> streams{{{report_.reader.get(), POLLIN, 0},
                                 {output_.reader.get(), POLLIN, 0},
                                 {replies_.reader.get(), POLLIN, 0}}};
  while (true) {
    reply.excess = base::excess_of(pid_, on_gpu());
    const bool late = steady_clock::now() > started_ + wall_time_per_step;
    if (late || !reply.excess.empty()) {
      reply.exit = stop();
      reply.exit->timed_out = late;
      return reply;
    }
    if (poll(streams.data(), streams.size(), milliseconds_between_looks) <= 0) continue;
    // The reply is taken last: what was written before it belongs to this call.
    if (streams[0].revents != 0) {
      base::read_some(streams[0].fd, reply.records, records_limit);
    } else if (streams[1].revents != 0) {
      base::read_some(streams[1].fd, reply.output, output_limit);
    } else if (poll(streams.data(), 2, 0) == 0) {
      char token = 0;
      if (read(streams[2].fd, &token, 1) != 1) reply.exit = stop();
      return reply;
    }
  }
}

Worker& worker() {
  static Worker instance;
  return instance;
}

}  // namespace check
