#include <map>
#include <tuple>

#include "tools/emulator/rewrite/edits.hpp"
#include "tools/emulator/rewrite/rewrite.hpp"

namespace rewrite {
namespace {

struct Function {
  Index body;  // its `{`
  bool on_host, on_device;
};

// File, line, and which body on that line: the same on both sides.
using Place = std::tuple<std::string, int, int>;

// The functions that lie in no other function.
std::map<Place, Function> functions_in(const Tokens& tokens) {
  std::map<Place, Function> functions;
  std::map<std::pair<int, int>, int> bodies_on_line;
  bool host = false;
  bool device = false;
  for (Index i = 0; i < tokens.size(); ++i) {
    host = host || tokens.is(i, "__host__");
    device = device || tokens.is_any(i, {"__device__", "__global__"});
    if (!tokens.is_any(i, {";", "{", "}"})) continue;
    if (tokens.is(i, "{") && tokens[i].partner != none &&
        tokens.is_any(i - 1, {")", "const", "noexcept", "override"})) {
      const int number = bodies_on_line[{tokens[i].file, tokens[i].line}]++;
      functions[{tokens.where(i).file, tokens[i].line, number}] = {i, host || !device, device};
      i = tokens[i].partner;
    }
    host = device = false;
  }
  return functions;
}

std::string_view text_of_body(const Tokens& tokens, Index body) {
  return {tokens[body].text.begin(), tokens[tokens[body].partner].text.end()};
}

bool has_word(std::string_view text, std::string_view word) {
  return text.find(word) != std::string_view::npos;
}

}  // namespace

std::string merge_sides(const Tokens& device, const Tokens& host) {
  Edits edits(device.text());
  const std::map<Place, Function> host_functions = functions_in(host);
  for (const auto& [place, function] : functions_in(device)) {
    const auto twin = host_functions.find(place);
    if (!function.on_host || twin == host_functions.end()) continue;
    const std::string_view device_body = text_of_body(device, function.body);
    const std::string_view host_body = text_of_body(host, twin->second.body);
    // A host function that holds device code, such as a lambda, keeps the device's reading.
    if (device_body == host_body || has_word(host_body, "__device__")) continue;
    std::string body(host_body);
    if (function.on_device) {
      body = "{ if (::cuemu::on_device_side()) " + std::string(device_body) + " else" +
             line_marker(device.where(function.body)) + body + " }";
    }
    edits.replace(device_body, body + line_marker(device.where(device[function.body].partner)));
  }
  return edits.apply();
}

}  // namespace rewrite
