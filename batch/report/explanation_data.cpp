#include "batch/report/explanation_data.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "core/cases/replay_data.hpp"
#include "core/text/table.hpp"
#include "gridrun/parse.hpp"

namespace gridrun {

PageData failure_data(const TestRecord& test, const Messages& messages) {
  // An output that was handed in used none.
  const std::string usage =
      test.memory_kib == 0 ? "" : fmt::format("{} ms, {} MiB", test.cpu_ms, (test.memory_kib + 1023) / 1024);
  return {{"got", test.got}, {"errors", test.message}, {"facts", joined({usage, messages(test.notes)}, " · ")}};
}

PageData section_data(const Section& section) {
  return {{"heading", section.heading}, {"lines", section.lines}, {"verbatim", section.verbatim}};
}

PageData explanation_data(const CounterexampleRecord& found, const Messages& messages, bool with_replay) {
  PageData data{{"sections", PageData::array({section_data(describe_verdict(found, messages))})},
                {"run",
                 {{"verdict", name_of(found.verdict)},
                  {"input", to_string(*found.input)},
                  {"expected", to_string(found.expected)},
                  {"got", found.got}}}};
  for (const Section& section : describe_causes(found, messages)) data["sections"].push_back(section_data(section));
  if (found.differing_turn)
    data["sections"].push_back(section_data({messages("hunt.first-difference", *found.differing_turn)}));
  for (const SourceListing& source : found.sources) {
    PageData suspects = PageData::object();
    for (const Suspect& one : found.suspects) {
      if (one.file == source.file) suspects[std::to_string(one.line)] = describe(one.tally, messages);
    }
    data["listings"].push_back({{"file", source.file}, {"text", source.text}, {"suspects", std::move(suspects)}});
  }
  if (with_replay && !found.output_fault) {
    const std::optional<int> turn = found.replay_turn ? found.replay_turn : found.differing_turn;
    data.update({{"replay", replay_data(*found.input)},
                 {"turn", turn.value_or(0)},
                 {"caption", messages(turn ? "hunt.replay-at" : "hunt.replay-from-start")}});
  }
  for (const CounterexampleRecord& other : found.also)
    data["also"].push_back(explanation_data(other, messages, with_replay));
  return data;
}

}  // namespace gridrun
