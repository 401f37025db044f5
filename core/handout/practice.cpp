#include "core/cases/learners_trace.hpp"
#include "core/cases/replay_data.hpp"
#include "core/games/case_text.hpp"
#include "core/games/catches.hpp"
#include "core/games/games.hpp"
#include "core/handout/request.hpp"

namespace gridrun::handout {
namespace {

PageData compare_with_trace(const AnySetup& setup, const Request& request) {
  std::vector<Frame> frames;
  replay(setup, /*mistake=*/"",
         [&](const Frame& frame) { frames.push_back({.turn = frame.turn, .pieces = frame.pieces}); });
  const auto [fault, difference] = compare_trace(request.bytes, frames);
  if (!difference) return {{"words", request.say(fault.empty() ? message("replay.same") : fault)}};
  return {{"words", request.say(describe_difference(*difference, request.game()))}, {"turn", difference->turn}};
}

PageData caught_mistakes(const AnySetup& setup, const Request& request) {
  PageData mistakes = PageData::array();
  for (const std::string& name : names_of(request.game(), mistakes_caught_by(setup, request.judge()))) {
    mistakes.push_back({{"name", name},
                        {"title", request.say(title_of_mistake(request.game(), name))},
                        {"description", request.say(describe_mistake(request.game(), name))}});
  }
  return {{"mistakes", mistakes},
          {"count", request.say(message("handout.catches", mistakes.size(), mistake_names(request.game()).size()))}};
}

}  // namespace

PageData practise(const Request& request) {
  const AnySetup setup = parse_exact(request.fields.at("exact").get<std::string>()).value();
  const std::string part = request.fields.at("part");
  if (part == "trace") return compare_with_trace(setup, request);
  if (part == "mistakes") return caught_mistakes(setup, request);
  const std::string mistake = request.fields.at("mistake");
  const AnyAnswer answer = answer_to(setup, {request.judge(), mistake});
  const Message rule = mistake.empty() ? message("hunt.right-play")
                                       : message("replay.mistake", title_of_mistake(request.game(), mistake),
                                                 describe_mistake(request.game(), mistake));
  return {
      {"rule", request.say(rule)},
      {"answer", request.say(list_of(
                     {message(mistake.empty() ? "page.answer" : "replay.result"), literal(to_string(answer))}, ": "))},
      {"replay", replay_data(setup, mistake)}};
}

}  // namespace gridrun::handout
