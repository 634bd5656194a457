// What depends on whether a function runs on the host or on the device.
#include <map>
#include <set>
#include <tuple>

#include "tools/emulator/rewrite/passes.hpp"
#include "tools/emulator/rewrite/rewrite.hpp"

namespace rewrite {
namespace {

struct Function {
  Index body;  // its `{`
  bool on_host, on_device;
  bool always_built;  // unlike a template, a member or an inline function
};

// File, line, and which body on that line: the same on both sides.
using Place = std::tuple<std::string, int, int>;

// The functions that lie in no other function.
std::map<Place, Function> functions_in(const Tokens& tokens) {
  std::map<Place, Function> functions;
  std::map<std::pair<int, int>, int> bodies_on_line;
  bool host = false;
  bool device = false;
  bool optional = false;
  for (Index i = 0; i < tokens.size(); ++i) {
    host = host || tokens.is(i, "__host__");
    device = device || tokens.is_any(i, {"__device__", "__global__"});
    optional =
        optional || tokens.is_any(i, {"template", "inline", "constexpr", "static", "operator"});
    if (!tokens.is_any(i, {";", "{", "}"})) continue;
    if (tokens.is(i, "{") && tokens[i].partner != none &&
        tokens.is_any(i - 1, {")", "const", "noexcept", "override"})) {
      const int number = bodies_on_line[{tokens[i].file, tokens[i].line}]++;
      functions[{tokens.where(i).file, tokens[i].line, number}] = {i, host || !device, device,
                                                                   !optional};
      i = tokens[i].partner;
    }
    host = device = optional = false;
  }
  return functions;
}

std::string_view text_of_body(const Tokens& tokens, Index body) {
  return {tokens[body].text.begin(), tokens[tokens[body].partner].text.end()};
}

bool has_word(std::string_view text, std::string_view word) {
  return text.find(word) != std::string_view::npos;
}

bool is_built_in(const Tokens& tokens, Index i) {
  return tokens.is_any(i, {"threadIdx", "blockIdx", "blockDim", "gridDim"});
}

}  // namespace

// nvcc finds this only when it links, which the gate does not do.
void refuse_built_ins_on_host(Work& work, const std::set<std::string_view>& device_functions) {
  const Tokens& tokens = work.tokens;
  std::set<std::string_view> maybe_declared;  // as in `dim3 blockDim(16, 16)`
  for (Index i = 0; i < tokens.size(); ++i) {
    if (is_built_in(tokens, i) && !tokens.is(i + 1, ".")) maybe_declared.insert(tokens[i].text);
  }
  for (const auto& [place, function] : functions_in(tokens)) {
    const Index parameters = tokens[function.body - 1].partner;
    // A definition need not repeat the qualifier of its declaration.
    if (function.on_device || !function.always_built || parameters == none ||
        device_functions.contains(tokens[parameters - 1].text)) {
      continue;
    }
    for (Index i = function.body; i < tokens[function.body].partner; ++i) {
      if (tokens.is(i, "__device__")) break;
      if (!is_built_in(tokens, i) || maybe_declared.contains(tokens[i].text)) continue;
      work.refuse(base::Kind::compile_error, i,
                  "host code cannot use " + std::string(tokens[i].text) +
                      ": is __global__ or __device__ missing from this function?");
      break;
    }
  }
}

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
