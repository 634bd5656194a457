// What depends on whether a function runs on the host or on the device.
#include <map>
#include <set>
#include <tuple>

#include <fmt/format.h>

#include "tools/emulator/rewrite/passes.hpp"
#include "tools/emulator/rewrite/rewrite.hpp"

namespace rewrite {
namespace {

struct Function {
  Index name;
  Index body;  // its `{`
  bool on_host, on_device;
  bool always_built;  // unlike a template, a member or an inline function
};

// File, line, and which body on that line: the same on both sides.
using Place = std::tuple<std::string, int, int>;

// What the tokens since the last declaration say of the next `{`.
struct Head {
  bool host = false, device = false, optional = false;
  bool scope = false, result_type = false;
  Index parameters = none;

  void read(const Tokens& tokens, Index i) {
    host |= tokens.is(i, "__host__");
    device |= tokens.is_any(i, {"__device__", "__global__"});
    optional |= tokens.is_any(i, {"template", "inline", "constexpr", "static", "operator"});
    scope |= tokens.is_any(i, {"namespace", "extern", "struct", "class", "union"});
    if (parameters == none && tokens.is(i, "(") &&
        !tokens.is_any(i - 1, {"__attribute__", "alignas", "decltype", "requires", "="})) {
      parameters = i;
    }
    result_type |= parameters != none && tokens.is(i, "->");
  }

  bool is_function(const Tokens& tokens, Index brace) const {
    return result_type ||
           (parameters != none && tokens.is_any(brace - 1, {")", "const", "noexcept", "override"}));
  }
};

// The functions that lie in no other function.
std::map<Place, Function> functions_in(const Tokens& tokens) {
  std::map<Place, Function> functions;
  std::map<std::pair<int, int>, int> bodies_on_line;
  Head head;
  for (Index i = 0, next = 0; i < tokens.size(); i = next) {
    next = tokens.after(i);
    if (tokens.is(i, "{") && tokens[i].partner != none && head.is_function(tokens, i)) {
      const int number = bodies_on_line[{tokens[i].file, tokens[i].line}]++;
      functions[{tokens.where(i).file, tokens[i].line, number}] = {
          head.parameters - 1, i, head.host || !head.device, head.device, !head.optional};
    } else if (tokens.is(i, "{") && head.scope) {
      next = i + 1;
    }
    head.read(tokens, i);
    if (tokens.is_any(i, {";", "{", "}"})) head = {};
  }
  return functions;
}

std::string_view text_of_body(const Tokens& tokens, Index body) {
  return {tokens[body].text.begin(), tokens[tokens[body].partner].text.end()};
}

// Such as a lambda.
bool holds_device_code(const Tokens& tokens, Index body) {
  return text_of_body(tokens, body).contains("__device__");
}

bool is_built_in(const Tokens& tokens, Index i) {
  return tokens.is_any(i, {"threadIdx", "blockIdx", "blockDim", "gridDim"});
}

// nvcc finds this only when it links, which the gate does not do.
void refuse_built_ins(Work& work, Index body, const std::set<std::string_view>& maybe_declared) {
  const Tokens& tokens = work.tokens;
  for (Index i = body; i < tokens[body].partner; ++i) {
    if (!is_built_in(tokens, i) || maybe_declared.contains(tokens[i].text)) continue;
    work.refuse(base::Kind::compile_error, i,
                "host code cannot use " + std::string(tokens[i].text) +
                    ": is __global__ or __device__ missing from this function?");
    return;
  }
}

}  // namespace

void rewrite_host_functions(Work& work, const std::set<std::string_view>& device_functions) {
  const Tokens& tokens = work.tokens;
  std::set<std::string_view> maybe_declared;  // as in `dim3 blockDim(16, 16)`
  for (Index i = 0; i < tokens.size(); ++i) {
    if (is_built_in(tokens, i) && !tokens.is(i + 1, ".")) maybe_declared.insert(tokens[i].text);
  }
  for (const auto& [place, function] : functions_in(tokens)) {
    // A definition need not repeat the qualifier of its declaration.
    if (function.on_device || device_functions.contains(tokens[function.name].text) ||
        holds_device_code(tokens, function.body)) {
      continue;
    }
    if (function.always_built) refuse_built_ins(work, function.body, maybe_declared);
    // nvcc fuses a multiplication and an addition on the device only.
    work.edits.insert_after(tokens[function.body].text,
                            R"pragma( _Pragma("clang fp contract(off)") )pragma");
  }
}

bool launches_children(const Tokens& tokens) {
  for (const auto& [place, function] : functions_in(tokens)) {
    for (Index i = function.body; function.on_device && i < tokens[function.body].partner; ++i) {
      if (opens_launch(tokens, i)) return true;
    }
  }
  return false;
}

std::string merge_sides(const Tokens& device, const Tokens& host) {
  Edits edits(device.text());
  const std::map<Place, Function> host_functions = functions_in(host);
  for (const auto& [place, function] : functions_in(device)) {
    const auto twin = host_functions.find(place);
    if (!function.on_host || twin == host_functions.end()) continue;
    const std::string_view device_body = text_of_body(device, function.body);
    const std::string_view host_body = text_of_body(host, twin->second.body);
    // A host function that holds device code keeps the device's reading.
    if (device_body == host_body || holds_device_code(host, twin->second.body)) continue;
    std::string body(host_body);
    if (function.on_device) {
      body = fmt::format("{{ if (::cuemu::on_device_side()) {} else{}{} }}", device_body,
                         line_marker(device.where(function.body)), host_body);
    }
    edits.replace(device_body, body + line_marker(device.where(device[function.body].partner)));
  }
  return edits.apply();
}

}  // namespace rewrite
