#include <numeric>

#include "checks/support/check.hpp"

#include "exercises/15_bug_hunt/bugs.hpp"

// Every result here is exact: floats are only moved, or are whole numbers and halves.
namespace {

using check::Trial;
using Shape = std::pair<int, int>;

std::vector<Shape> shapes() {
  const int wide = static_cast<int>(check::ragged(check::on_gpu() ? 1500 : 300));
  return {{12, 5}, {wide, 7}, {9, wide}, {32, 32}, {1, 1}, {5, 0}, {0, 3}};
}

std::vector<float> whole_floats(std::size_t n) {
  const std::vector<int> values = check::random_values(n, 1, 1'000'000);
  return {values.begin(), values.end()};
}

std::vector<int> integers(std::size_t n, int largest = 100'000) {
  return check::random_values(n, -largest, largest);
}

}  // namespace

STEP(1) {
  for (const auto& [width, height] : shapes()) {
    Trial trial(fmt::format("width = {}, height = {}", width, height));
    const check::Placement picture{.width = static_cast<std::size_t>(width)};
    const auto in = trial.input("in", whole_floats(width * height), picture);
    const auto out = trial.output<float>("out", in.size(), picture);
    trial.call(STUDENT(mirror), in, out, width, height);

    std::vector<float> mirrored = in.before();
    for (auto row = mirrored.begin(); row != mirrored.end(); row += width) {
      std::reverse(row, row + width);
    }
    check::expect_equal(trial, out, mirrored);
    check::expect_device_work(trial, {.loads = in.bytes(), .stores = out.bytes()});
  }
}

STEP(2) {
  for (const auto& [width, height] : shapes()) {
    Trial trial(fmt::format("width = {}, height = {}", width, height));
    const std::vector<int> cells = integers(width * height);
    const auto table = trial.input("table", cells);
    const auto totals = trial.output<int>("totals", width);
    trial.call(STUDENT(column_totals), table, totals, width, height);

    std::vector<int> sums(width);
    for (std::size_t i = 0; i < cells.size(); ++i) sums[i % width] += cells[i];
    check::expect_equal(trial, totals, sums);
    check::expect_device_work(trial, {.loads = table.bytes()});
  }
}

// Values from a small range, so that some are equal.
STEP(3) {
  const std::size_t many =
      check::on_gpu() ? check::ragged(1'000'000) : group_size + check::ragged(40);
  for (const std::size_t n : {std::size_t{70}, many, std::size_t{1}, std::size_t{0}}) {
    Trial trial(fmt::format("n = {}", n));
    std::vector<int> values = integers(n, 500);
    const auto in = trial.input("in", values);
    const auto out = trial.output<int>("out", n);
    trial.call(STUDENT(sort_groups), in, out, n);

    for (std::size_t first = 0; first < n; first += group_size) {
      std::sort(values.data() + first, values.data() + std::min(n, first + group_size));
    }
    check::expect_equal(trial, out, values);
    check::expect_device_work(trial, {.loads = in.bytes(), .stores = out.bytes()});
  }
}

STEP(4) {
  for (const std::size_t n : check::sizes(4000)) {
    Trial trial(fmt::format("n = {}", n));
    std::vector<int> values = integers(n);
    if (n > 2) values[n / 2] = 0;  // which is not negative
    const auto in = trial.input("in", values);
    const auto out = trial.output<int>("out", n);
    const auto count = trial.output<unsigned long long>("count", 1);
    trial.call(STUDENT(collect_negatives), in, out, count, n);

    std::erase_if(values, [](int value) { return value >= 0; });
    check::expect_equal(trial, count, std::vector{values.size()});
    std::vector<int> listed = out.after();
    listed.resize(values.size());
    std::ranges::sort(values);
    std::ranges::sort(listed);
    std::vector<int> missing;
    std::ranges::set_difference(values, listed, std::back_inserter(missing));
    if (!missing.empty()) {
      trial.fail(check::Kind::wrong_output,
                 fmt::format("{} of the {} negative elements are missing from out", missing.size(),
                             values.size()),
                 "Can two threads get the same place?");
    }
    check::expect_device_work(trial, {.loads = in.bytes(), .stores = values.size() * sizeof(int)});
  }
}

STEP(5) {
  for (const std::size_t n : check::sizes(4000)) {
    Trial trial(fmt::format("n = {}", n));
    std::vector<int> values = integers(n);
    const auto in = trial.input("in", values);
    const auto out = trial.output<int>("out", n);
    trial.call(STUDENT(differences), in, out, n);

    std::adjacent_difference(values.begin(), values.end(), values.begin());
    check::expect_equal(trial, out, values);
    check::expect_device_work(trial, {.loads = in.bytes(), .stores = out.bytes()});
  }
}

// On a GPU the largest copy must take long enough for a kernel to overtake it.
STEP(6) {
  for (const std::size_t n : check::sizes(check::on_gpu() ? 200'000 : 4000)) {
    Trial trial(fmt::format("n = {}", n));
    const std::vector<float> values = whole_floats(n);
    std::vector<float> sums = whole_floats(n);
    const auto readings = trial.input("readings", values, {.space = check::Space::pinned});
    const auto latest = trial.output<float>("latest", n);
    const auto totals = trial.updated("totals", sums);
    trial.call(STUDENT(fade_and_add), readings, latest, totals, n);

    for (std::size_t i = 0; i < n; ++i) sums[i] = sums[i] / 2 + values[i];
    check::expect_equal(trial, latest, values);
    check::expect_equal(trial, totals, sums);
    check::expect_device_work(
        trial,
        {.loads = 2 * totals.bytes(), .stores = totals.bytes(), .transfers = readings.bytes()});
  }
}
