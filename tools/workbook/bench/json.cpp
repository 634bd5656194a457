#include "tools/workbook/bench/json.hpp"

#include <array>
#include <cmath>
#include <cstdlib>
#include <utility>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace bench {
namespace {

using Json = nlohmann::ordered_json;

constexpr std::array sheet_kinds{"ladder", "variant", "experiment"};
constexpr std::array styles{"lines", "log-x", "log-log", "bars"};

using bench::name_of;

const char* name_of(SheetKind kind) {
  return sheet_kinds.at(std::to_underlying(kind));
}

const char* name_of(Style style) {
  return styles.at(std::to_underlying(style));
}

template <typename Enum>
Enum read_enum(const Json& json, Enum last) {
  const std::string name = json;
  for (int value = 0; value <= static_cast<int>(last); ++value) {
    if (name == name_of(static_cast<Enum>(value))) return static_cast<Enum>(value);
  }
  throw std::runtime_error("unknown name \"" + name + "\"");
}

// Six digits are more than any measurement here deserves, and keep the file readable.
Json measured(std::optional<double> value) {
  if (!value) return nullptr;
  return std::strtod(fmt::format("{:.6g}", *value).c_str(), nullptr);
}

template <typename Item, typename Write>
Json write_each(const std::vector<Item>& items, Write write) {
  Json list = Json::array();
  for (const Item& item : items) list.push_back(write(item));
  return list;
}

template <typename Item>
std::vector<Item> read_each(const Json& list, Item (*read)(const Json&)) {
  std::vector<Item> items;
  for (const Json& item : list) items.push_back(read(item));
  return items;
}

std::string text_at(const Json& json, const char* key) {
  return json.contains(key) ? json.at(key).get<std::string>() : "";
}

void add_text(Json& json, const char* key, const std::string& text) {
  if (!text.empty()) json[key] = text;
}

Json write_card(const CardInfo& card) {
  return {{"name", card.name},
          {"compute_capability", card.compute_capability},
          {"multiprocessors", card.multiprocessors},
          {"memory_bytes", card.memory_bytes},
          {"cache_bytes", card.cache_bytes},
          {"runtime_version", card.runtime_version},
          {"driver_version", card.driver_version}};
}

CardInfo read_card(const Json& json) {
  return {json.at("name"),          json.at("compute_capability"), json.at("multiprocessors"),
          json.at("memory_bytes"),  json.at("cache_bytes"),        json.at("runtime_version"),
          json.at("driver_version")};
}

Json write_row(const Row& row, const Sheet& sheet) {
  Json json{{"label", row.label}, {"role", name_of(row.role)}, {"order", row.order}};
  add_text(json, "size", row.size);
  if (row.x) json["x"] = *row.x;
  add_text(json, "category", row.category);
  json["work"] = row.work.amount;
  json["unit"] = row.work.unit;
  add_text(json, "failure", row.failure);
  if (!row.timing) return json;
  json["ms"] = measured(row.timing->ms);
  json["spread"] = std::round(row.timing->spread * 1e4) / 1e4;
  json["runs"] = row.timing->runs;
  json["rate"] = measured(rate_of(row));
  if (const auto share = share_of_limit(row, sheet)) json["share_of_limit"] = measured(share);
  for (const Column& column : row.columns) json["columns"][column.name] = column.value;
  return json;
}

Row read_row(const Json& json) {
  Row row;
  row.label = json.at("label");
  row.role = read_enum(json.at("role"), Role::limit);
  row.order = json.at("order");
  row.size = text_at(json, "size");
  if (json.contains("x")) row.x = json.at("x").get<double>();
  row.category = text_at(json, "category");
  row.work = {json.at("work"), json.at("unit")};
  row.failure = text_at(json, "failure");
  if (json.contains("ms")) row.timing = {json.at("ms"), json.at("spread"), json.at("runs")};
  if (json.contains("columns")) {
    for (const auto& [name, value] : json.at("columns").items())
      row.columns.push_back({name, value});
  }
  return row;
}

Json write_goal(const Goal& goal) {
  return {{"name", goal.name},
          {"label", goal.label},
          {"against", goal.against},
          {"target", goal.ratio}};
}

Goal read_goal(const Json& json) {
  return {json.at("name"), json.at("label"), json.at("against"), json.at("target")};
}

Json write_sheet(const Sheet& sheet) {
  Json json{{"kind", name_of(sheet.kind)}, {"name", sheet.name}};
  add_text(json, "input", sheet.input);
  add_text(json, "failure", sheet.failure);
  if (sheet.kind == SheetKind::experiment) {
    const Plot& plot = sheet.plot;
    json["plot"] = {
        {"title", plot.title}, {"x", plot.x_label}, {"y", plot.y}, {"style", name_of(plot.style)}};
  }
  if (!sheet.goals.empty()) json["goals"] = write_each(sheet.goals, write_goal);
  json["rows"] = write_each(sheet.rows, [&](const Row& row) { return write_row(row, sheet); });
  return json;
}

Sheet read_sheet(const Json& json) {
  Sheet sheet;
  sheet.kind = read_enum(json.at("kind"), SheetKind::experiment);
  sheet.name = json.at("name");
  sheet.input = text_at(json, "input");
  sheet.failure = text_at(json, "failure");
  if (sheet.kind == SheetKind::experiment) {
    const Json& plot = json.at("plot");
    sheet.plot = {plot.at("title"), plot.at("x"), plot.at("y"),
                  read_enum(plot.at("style"), Style::bars)};
  }
  if (json.contains("goals")) sheet.goals = read_each(json.at("goals"), read_goal);
  sheet.rows = read_each(json.at("rows"), read_row);
  return sheet;
}

Json write_exercise(const ExerciseResults& exercise) {
  return {{"exercise", exercise.name},
          {"date", exercise.date},
          {"cuda_version", exercise.cuda_version},
          {"tables", write_each(exercise.sheets, write_sheet)}};
}

ExerciseResults read_exercise(const Json& json) {
  return {json.at("exercise"), json.at("date"), json.at("cuda_version"),
          read_each(json.at("tables"), read_sheet)};
}

Json write_other_input(const OtherInput& other) {
  return {{"input", other.input}, {"size", other.size}, {"ratio", measured(other.ratio)}};
}

Json write_targets(const Results& results) {
  Json list = Json::array();
  for (const ExerciseResults& exercise : results.exercises) {
    for (const Target& target : targets_of(exercise)) {
      list.push_back({{"exercise", exercise.name},
                      {"name", target.name},
                      {"code", name_of(target.code)},
                      {"ratio", measured(target.ratio)},
                      {"target", target.target},
                      {"other_inputs", write_each(target.other_inputs, write_other_input)}});
    }
  }
  return list;
}

// A failure may quote a program's output, which need not be UTF-8.
std::string dump(const Json& json, int indent) {
  return json.dump(indent, ' ', false, Json::error_handler_t::replace) + "\n";
}

}  // namespace

std::string to_json_text(const Results& results) {
  return dump({{"card", write_card(results.card)},
               {"recorded", results.recorded},
               {"targets", write_targets(results)},
               {"exercises", write_each(results.exercises, write_exercise)}},
              1);
}

Results parse_results(std::string_view text) {
  try {
    const Json json = Json::parse(text);
    return {read_card(json.at("card")), json.at("recorded"),
            read_each(json.at("exercises"), read_exercise)};
  } catch (const Json::exception& error) {
    throw std::runtime_error(error.what());
  }
}

std::string encode(const Message& message) {
  return dump({{"kind", message.kind},
               {"sheet", write_sheet(message.sheet)},
               {"card", write_card(message.card)},
               {"free_bytes", message.free_bytes}},
              -1);
}

Message decode(std::string_view line) {
  const Json json = Json::parse(line);
  return {json.at("kind"), read_sheet(json.at("sheet")), read_card(json.at("card")),
          json.at("free_bytes")};
}

}  // namespace bench
