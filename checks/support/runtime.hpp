// The checker's own calls of the CUDA runtime. It comes with the student's library, so a trial
// finds its functions as it finds the student's. The verdict goes on naming the student's last
// call.
#pragma once

#include "checks/support/step.hpp"
#include "checks/support/trial.hpp"

namespace check {

// The arguments must have the types of the function's parameters, with int for an enum.
template <typename... Arguments>
void call_runtime(const char* function, Arguments... arguments) {
  const base::StepVerdict shown = verdict();
  Trial("for the checker").call(Function<int(Arguments...)>(function), arguments...);
  verdict() = shown;
}

// For a function that answers through its first parameter.
template <typename Answer, typename... Arguments>
Answer ask_runtime(const char* function, Arguments... arguments) {
  const base::StepVerdict shown = verdict();
  Trial trial("for the checker");
  const auto answer = trial.output<Answer>("answer", 1, {.space = Space::host});
  trial.call(Function<int(Answer*, Arguments...)>(function), answer, arguments...);
  verdict() = shown;
  return answer.after().front();
}

}  // namespace check
