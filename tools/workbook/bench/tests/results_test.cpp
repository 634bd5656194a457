#include <random>

#include <doctest/doctest.h>

#include "checks/support/bench/random.hpp"
#include "tools/base/text.hpp"
#include "tools/workbook/bench/json.hpp"
#include "tools/workbook/bench/recorded.hpp"
#include "tools/workbook/bench/sampling.hpp"
#include "tools/workbook/bench/tests/example.hpp"

using namespace bench;

TEST_CASE("the median and the spread ignore an outlier") {
  const Timing timing = summarise({9, 1000, 10, 11, 8});
  CHECK(timing.ms == 10);
  CHECK(timing.spread == doctest::Approx(0.2));
  CHECK(timing.runs == 5);
  CHECK(summarise({1, 4}).ms == 2.5);
  CHECK(summarise({0}).spread == 0);
}

TEST_CASE("at least half of any sample lies on each side of its median") {
  std::mt19937 random(1);
  for (int size = 1; size < 100; ++size) {
    std::vector<double> values(size);
    for (double& value : values) value = random() % 20;
    const double median = summarise(values).ms;
    CHECK(2 * std::ranges::count_if(values, [&](double value) { return value <= median; }) >= size);
    CHECK(2 * std::ranges::count_if(values, [&](double value) { return value >= median; }) >= size);
  }
}

TEST_CASE("a row is warmed up, and run three times unless it is very slow") {
  const Effort effort{100, 20};
  CHECK_FALSE(effort.warm(0, 1e6));
  CHECK(effort.warm(1, 20));
  CHECK_FALSE(effort.enough(0, 1e6));
  CHECK_FALSE(effort.enough(2, 500));
  CHECK(effort.enough(3, 100));
  CHECK(effort.enough(1, 1000));
  CHECK(effort.enough(20, 1));
}

TEST_CASE("random numbers are SplitMix64's, and fill their range") {
  CHECK(Random{0}.bits(0) == 0xe220a8397b1dcdaf);
  std::vector<double> values(10000);
  for (std::size_t i = 0; i < values.size(); ++i) values[i] = Random{7}.uniform(i, 2, 6);
  for (const double share : {0.0, 0.25, 0.5, 1.0}) {
    CHECK(quantile(values, share) == doctest::Approx(2 + 4 * share).epsilon(0.02));
  }
}

TEST_CASE("sizes fit the card, and shrink no more than they must") {
  std::mt19937 random(2);
  for (int round = 0; round < 500; ++round) {
    const std::size_t side = 1 << (6 + random() % 9);
    const Extent wanted = round % 2 == 0 ? Extent{side * side, 1} : Extent{side, side};
    const Footprint room{1e5 + random(), 1e5 + random()};
    const double most = std::min(room.device_bytes / 16, room.host_bytes / 8);
    const auto area = [&](Scale scale) {
      return choose_extent(wanted, {16, 8}, room, scale).value_or(Extent{0, 0}).area();
    };
    const std::size_t full = area(Scale::full);
    CHECK(full <= most);
    CHECK((full == wanted.area() || 4 * full > most));
    CHECK(area(Scale::ragged) % 2 == 1);
    CHECK(area(Scale::ragged) > 0.8 * full);
    CHECK(area(Scale::tenth) == doctest::Approx(0.1 * full).epsilon(0.05));
    CHECK(area(Scale::four_times) == (4 * full <= most ? 4 * full : 0));
  }
  CHECK(describe({1 << 28, 1}, "doubles") == "2^28 doubles");
  CHECK(describe({4800000, 1}, "doubles") == "4,800,000 doubles");
  CHECK(describe({640, 480}, "pixels") == "640 × 480 pixels");
}

TEST_CASE("a target is measured against the fastest of its rows") {
  const std::vector<Target> targets = targets_of(example_results().exercises[0]);
  REQUIRE(targets.size() == 2);
  CHECK(targets[0].ratio == 2.5);
  CHECK(targets[0].met());
  CHECK(targets[0].other_inputs.at(0).ratio.value_or(0) == doctest::Approx(1.5));
  CHECK(targets[1].ratio == 1.25);
  CHECK_FALSE(targets[1].met());
}

TEST_CASE("a failed step is wrong, and any other failure leaves the run unjudged") {
  Results results = example_results();
  std::vector<Row>& rows = results.exercises[0].sheets[0].rows;
  CHECK(outcome_of(results) == base::Outcome::passed);
  rows[3].timing.reset();
  CHECK(outcome_of(results) == base::Outcome::wrong);
  rows[0].timing.reset();
  CHECK(outcome_of(results) == base::Outcome::not_judged);
}

TEST_CASE("JSON keeps everything, and lists the targets") {
  Results results = example_results();
  results.exercises[0].sheets[0].rows[0].columns = {{"z", 15512}, {"a", 0.5}};
  const std::string text = to_json_text(results);
  CHECK(to_json_text(parse_results(text)) == text);
  CHECK(parse_results(text).exercises[0].sheets[0].rows[0].columns.at(0).name == "z");
  CHECK(text.contains(R"("exercise": "01_copy",
   "name": "quick",
   "code": "solution",
   "ratio": 2.5,
   "target": 2.0,)"));

  const std::string saved_on_windows = "\xef\xbb\xbf" + base::replaced(text, "\n", "\r\n");
  CHECK(to_json_text(parse_results(saved_on_windows)) == text);
  for (const char* bad : {"", "{", "[]", R"({"card": 1})"}) {
    CHECK_THROWS_AS(parse_results(bad), std::runtime_error);
  }
}

TEST_CASE("recording replaces the exercises that were run, and keeps the others") {
  const base::ScratchFolder folder;
  Results results = example_results();
  const auto record_as = [&](const char* name, const char* date) {
    results.exercises[0].name = name;
    results.exercises[0].date = date;
    return record(results, folder.path());
  };
  record_as("02_b", "old");
  record_as("01_a", "old");
  record_as("03_c", "old");
  CHECK(record_as("02_b", "new").filename() == "test-card-1.json");

  const std::vector<Results> cards = read_recorded(folder.path());
  REQUIRE(cards.size() == 1);
  CHECK(cards[0].recorded);
  std::string listing;
  for (const ExerciseResults& kept : cards[0].exercises)
    listing += kept.name + " " + kept.date + ";";
  CHECK(listing == "01_a old;02_b new;03_c old;");
}
