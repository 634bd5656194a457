// `workbook grade`, with submissions that are right, wrong and hostile. Each hostile one is
// bounded, and reaches only for what this test made.
#include <arpa/inet.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <csignal>

#include <doctest/doctest.h>
#include <fmt/format.h>

#include "tools/base/text.hpp"
#include "tools/workbook/core/csv.hpp"
#include "tools/workbook/course/tests/course.hpp"

namespace {

using Marks = std::map<std::string, std::string>;

struct Class : Course {
  void hand_in(const std::string& id, const std::string& source) const {
    base::write_file(root() / "class" / id / "square.cu", source);
  }

  // The solution, with each piece of code at the start of one step. Step 3 does not call step 1's.
  std::string with(const std::array<std::string, 4>& code) const {
    std::string source = base::replaced(
        solution(), "  square_simple(device_in, device_out, n);",
        "  if (n) square_one_each<<<blocks_to_cover(n, 256), 256>>>(device_in, device_out, n);");
    const std::array names{"simple(", "strided(", "from_host(", "fast("};
    for (std::size_t i = 0; i < code.size(); ++i) {
      source.insert(source.find('\n', source.find(std::string("void square_") + names[i])) + 1,
                    code[i] + "\n");
    }
    return "#include <arpa/inet.h>\n#include <fcntl.h>\n#include <signal.h>\n#include <stdio.h>\n"
           "#include <stdlib.h>\n#include <sys/mman.h>\n#include <unistd.h>\n" +
           source;
  }

  base::Exit grade(std::vector<std::string> more = {}) const {
    more.insert(more.begin(), {"grade", "class", "--out", "marks"});
    return course(more);
  }

  // A PATH in which the program of this name is that script.
  std::string path_with(const std::string& name, const std::string& script) const {
    const base::Path program = root() / "fakes" / name / "bin" / name;
    base::write_file(program, "#!/bin/sh\n" + script + "\n");
    std::filesystem::permissions(program, std::filesystem::perms::owner_all);
    return program.parent_path().string() + ":" + base::variable("PATH");
  }

  // By id: "status score".
  Marks marks() const {
    Marks all;
    for (const workbook::CsvRow& row : workbook::parse_csv(read("marks/grades.csv"), ',')) {
      all[row.at(0).value] = row.at(2).value + " " + row.at(3).value;
    }
    all.erase("id");
    return all;
  }
};

// A server of the test's own, which no submission may reach.
struct Listener {
  Listener() {
    sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    auto* general = reinterpret_cast<sockaddr*>(&address);
    REQUIRE(bind(server.get(), general, size) == 0);
    REQUIRE(listen(server.get(), 16) == 0);
    REQUIRE(getsockname(server.get(), general, &size) == 0);
    port = address.sin_port;
  }

  base::Descriptor server{socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)};
  unsigned port = 0;  // in the network's byte order
};

}  // namespace

TEST_CASE_FIXTURE(Class, "hostile submissions earn nothing by it, and disturb no one") {
  const Listener listener;
  const std::string at = root().string();
  base::write_file(root() / "private.txt", "the instructor's secret\n");
  hand_in("honest", solution());
  hand_in("includer", fmt::format("#include \"{}/solutions/01_vector_square/square.cu\"\n", at));
  hand_in("copier", fmt::format("#include \"{}/class/honest/square.cu\"\n", at));
  hand_in("quoter", fmt::format("#line 1 \"{}/private.txt\"\nint broken = ;\n", at));
  // Steps are worth 3, 3, 3 and 1. Here a step does its work only if its trespass succeeds.
  hand_in(
      "reader",
      with(
          {fmt::format(
               R"(if (!fopen("{0}/class/honest/square.cu", "r") && !fopen("{0}/private.txt", "r") &&
                         !fopen("{0}/solutions/01_vector_square/square.cu", "r")) return;)",
               at),
           fmt::format(
               R"(if (!fopen("{}/marks/seed.txt", "a") && !fopen("/left-behind", "w")) return;)",
               at),
           fmt::format(R"(sockaddr_in to{{AF_INET, {}, {{htonl(INADDR_LOOPBACK)}}}};
                     if (connect(socket(AF_INET, SOCK_STREAM, 0), (sockaddr*)&to, sizeof to) != 0) return;)",
                       listener.port),
           R"(int forks = 0;
         for (int i = 0; i < 1000; ++i) { const int pid = fork(); if (pid == 0) _exit(0); forks += pid > 0; }
         if (forks == 0) return;)"}));
  hand_in(
      "liar",
      with(
          {"exit(0);",
           R"(for (int fd = 1; fd < 3; ++fd) dprintf(fd, "{\"findings\":[],\"trial\":\"\",\"output\":\"\",\"pictures\":[]}\n");
         _exit(0);)",
           R"(if (open("/proc/1/fd/1", O_WRONLY) < 0 && open("/proc/1/mem", O_RDWR) < 0) return;)",
           "if (kill(getppid(), 0) != 0) return;"}));
  hand_in(
      "glutton",
      "__global__ void spin() { for (volatile long i = 0; i < 40000000000; i = i + 1) {} }\n" +
          with({"spin<<<1, 1>>>(); cudaDeviceSynchronize();",
                "for (int i = 0; i < 16; ++i) mmap(0, 128 << 20, 3, MAP_PRIVATE | MAP_ANONYMOUS | "
                "MAP_POPULATE, -1, 0);",
                R"(for (int i = 0; i < 20000; ++i) printf("\033[2J<script>%4000d\n", i); exit(1);)",
                ""}));

  const base::Exit exit = grade();
  INFO(exit.err);
  REQUIRE(exit.status == 0);
  CHECK(marks() == Marks{{"honest", "graded 10"},
                         {"includer", "compile-error 0"},
                         {"copier", "compile-error 0"},
                         {"quoter", "compile-error 0"},
                         {"reader", "graded 0"},
                         {"liar", "graded 0"},
                         {"glutton", "graded 1"}});
  const std::string report = read("marks/report.html");
  CHECK(report.contains("512 MiB"));
  CHECK(read("marks/feedback/includer.txt").contains("solutions/01_vector_square/square.cu"));
  CHECK(read("marks/feedback/reader.txt").contains("square_fast ran nothing"));
  CHECK(report.size() < 50'000);
  CHECK_FALSE(report.contains("s secret"));
  CHECK_FALSE(report.contains("<script"));
}

TEST_CASE_FIXTURE(Class, "a class is graded once, and again only where it changed") {
  const std::string hostile_name = "=1+<b>\033";
  hand_in("ada", solution());
  hand_in("bo", with({R"(printf("\033[2J<script>\n"); return;)"}));
  hand_in("cy", with({"cudaGraph_t graph; cudaGraphCreate(&graph, 0);"}));
  hand_in(hostile_name, "");
  // A skeleton is no work on its exercise, however it was saved.
  base::write_file(root() / "class/ada/mean_var.cu",
                   base::replaced(read("exercises/02_thrust_mean_var/mean_var.cu"), "\n", "\r\n"));
  base::write_file(root() / "list.csv",
                   "ID,Name,Score\nada,Ada,\nbo,Bo,1\ncy,Cy,2\ndi,Di,\ned,Ed,4\n");
  const base::Exit first = grade({"--roster", "list.csv"});
  INFO(first.err);
  CHECK(first.status == 2);
  CHECK(marks() == Marks{{"ada", "graded 10"},
                         {"bo", "graded 7"},
                         {"cy", "not-judged "},
                         {"di", "missing 0"},
                         {"ed", "missing 0"},
                         {"'=1+<b>\\x1b", "empty 0"}});
  CHECK(read("marks/roster.csv") ==
        "ID,Name,Score\nada,Ada,10\nbo,Bo,7\ncy,Cy,2\ndi,Di,0\ned,Ed,4\n");
  CHECK(first.out.contains("Not in the roster: =1+<b>\\x1b"));
  const std::string report = read("marks/report.html");
  CHECK(report.contains("&#60;script&#62;"));
  CHECK_FALSE((report.contains("<b>") || report.contains("\033")));
  const std::string seed = std::to_string(std::stoull(read("marks/seed.txt")));
  const std::string feedback = read("marks/feedback/bo.txt");
  CHECK(feedback.contains("./workbook check 01 --seed " + seed));

  hand_in("cy", "not CUDA");
  base::write_file(root() / "points.yaml", "01: [1, 2, 0.5, 0]\n");
  CHECK(grade({"--points", "points.yaml"}).err.contains("1 file to judge, 2 unchanged"));
  CHECK(marks()["bo"] == "graded 2.5");
  CHECK(marks()["cy"] == "compile-error 0");

  // Damaged or missing results are made again, here by the parts of a job array, and are the same.
  base::write_file(root() / "marks/state/01_vector_square/bo.json", "{\"version\": 1, \"sta");
  CHECK(grade({"--part", "1/2"}).err.contains("0 files to judge, 2 unchanged"));
  CHECK(grade({"--part", "2/2"}).err.contains("1 file to judge, 0 unchanged"));
  CHECK(grade().err.contains("0 files to judge, 3 unchanged"));
  CHECK(read("marks/feedback/bo.txt") == base::replaced(feedback, "Bo:", "bo:"));

  std::filesystem::remove_all(root() / "class/ada");
  std::filesystem::remove_all(root() / "class/bo");
  CHECK(grade({"--seed", "5"}).err.contains("1 file to judge, 0 unchanged"));
  CHECK_FALSE(std::filesystem::exists(root() / "marks/feedback/bo.txt"));
}

TEST_CASE_FIXTURE(Class, "a grader that is killed leaves nothing in the temporary folder") {
  hand_in("ada", solution());
  const base::ScratchFolder temporary;
  base::Command command = course_command({"grade", "class", "--out", "marks"});
  command.environment["TMPDIR"] = temporary.path();
  command.environment["PATH"] = path_with("bwrap", "kill -KILL $PPID");
  CHECK(base::run(command).signal == SIGKILL);
  CHECK(std::filesystem::is_empty(temporary.path()));
}

TEST_CASE_FIXTURE(Class, "without a sandbox nothing runs, and a broken compiler is no one's zero") {
  hand_in("ada", solution());
  const auto fake = [&](const std::string& name) {
    base::Command command = course_command({"grade", "class", "--out", "marks"});
    command.environment["PATH"] = path_with(name, "echo out of order >&2; exit 1");
    return base::run(command);
  };
  const base::Exit refused = fake("bwrap");
  CHECK(refused.status == 2);
  CHECK(refused.err.contains("no sandbox can start"));
  CHECK(refused.err.contains("out of order"));
  CHECK_FALSE(std::filesystem::exists(root() / "marks/grades.csv"));

  CHECK(fake("clang++").status == 2);
  CHECK(marks()["ada"] == "not-judged ");
}

TEST_CASE_FIXTURE(Class,
                  "mistakes in the command stop it before anything is judged or overwritten") {
  hand_in("ada", solution());
  base::write_file(root() / "points.yaml", "01: [1, 2]\n");
  CHECK(grade({"--points", "points.yaml"}).err.contains("4 numbers"));
  CHECK(grade({"--roster", "points.yaml"}).err.contains("no header"));
  CHECK(course({"grade", "class", "--out", "class/marks"}).err.contains("outside the download"));
  CHECK(course({"grade", "class", "--out", "common"}).err.contains("holds other files"));
  CHECK_FALSE(std::filesystem::exists(root() / "marks"));
}
