#include "batch/cli/verbs/handout.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <nlohmann/json.hpp>

#include "batch/grading/test_set.hpp"
#include "batch/report/page.hpp"
#include "batch/system/failure.hpp"
#include "batch/system/write_file.hpp"

namespace gridrun {
namespace {

/// From beside the program in a build, or from its data once it is installed.
std::string read_module() {
  const std::filesystem::path folder = std::filesystem::read_symlink("/proc/self/exe").parent_path();
  for (const char* place : {".", GRIDRUN_DATA_FROM_PROGRAM}) {
    if (const auto path = folder / place / "gridrun.wasm"; std::filesystem::exists(path))
      return read_required_file(path);
  }
  throw Failure("handout.no-module");
}

std::string base64_of(std::string_view bytes) {
  std::string text;
  for (std::size_t at = 0; at < bytes.size(); at += 3) {
    const std::string_view three = bytes.substr(at, 3);
    unsigned bits = 0;
    for (std::size_t i = 0; i < 3; ++i)
      bits = bits << 8 | (i < three.size() ? static_cast<unsigned char>(three[i]) : 0U);
    for (std::size_t i = 0; i < 4; ++i) text += i > three.size() ? '=' : kBase64Letters[bits >> (18 - 6 * i) & 63];
  }
  return text;
}

/// core/handout/request.hpp reads these.
PageData settings_of(const HandoutOptions& options, Game game, const Context& context) {
  const CheckOptions& check = options.check;
  PageData settings{{"game", game},
                    {"judge", context.rules.judge},
                    {"language", options.messages.language()},
                    {"strict", check.policy.strict},
                    {"requireAnswers", check.policy.require_answers},
                    {"practice", options.practice},
                    {"given", PageData::array()}};
  for (const auto& [name, bound] : {std::pair("maxCases", check.max_cases), std::pair("minCases", check.min_cases),
                                    std::pair("maxPieces", check.max_pieces), std::pair("maxTurns", check.max_turns)}) {
    if (bound) settings[name] = *bound;
  }
  for (const TestCase& test : read_given(check.given, context)) {
    if (game_of(test.setup) == game)
      settings["given"].push_back({{"name", test.name}, {"text", to_string(test.setup)}});
  }
  return settings;
}

/// What an input must be in order to count.
PageData conditions_of(const HandoutOptions& options, Game game) {
  const CheckOptions& check = options.check;
  PageData conditions = PageData::array();
  const auto add = [&](bool applies, const Message& said) {
    if (applies) conditions.push_back(options.messages(said));
  };
  add(check.max_cases.has_value(), message("handout.max-cases", check.max_cases.value_or(0)));
  add(check.min_cases.has_value(), message("handout.min-cases", check.min_cases.value_or(0)));
  add(check.max_pieces.has_value(), message(fmt::format("{}.max-pieces", name_of(game)), check.max_pieces.value_or(0)));
  add(check.max_turns.has_value(), message(fmt::format("{}.max-turns", name_of(game)), check.max_turns.value_or(0)));
  add(check.scoring == Scoring::kFocused, message("handout.focused"));
  add(check.policy.strict, message("handout.strict"));
  add(check.policy.require_answers, message("handout.require-answers"));
  add(!check.given.empty(), message("handout.given-earn-nothing"));
  add(!options.practice, message("handout.claims-unchecked"));
  return conditions;
}

PageData rules_of(Game game, Judge judge, const Messages& messages) {
  PageData paragraphs = PageData::array();
  const auto key = [&](const auto& part) { return fmt::format("rules.{}.{}", name_of(game), part); };
  for (int number = 1; is_message_key(key(number)); ++number) paragraphs.push_back(messages(key(number)));
  if (is_message_key(key(name_of(judge)))) paragraphs.push_back(messages(key(name_of(judge))));
  return paragraphs;
}

}  // namespace

ExitStatus run_command(const HandoutOptions& options, const Course& course, const Context& context) {
  if (!context.game || options.out.empty()) throw Failure("handout.needs-game-and-out");
  if (options.check.max_cases && options.check.min_cases > options.check.max_cases)
    throw Failure("usage.min-above-max");
  const Game game = *context.game;
  PageData data = page_header(
      {.version = std::string(version()), .judge = context.rules.judge, .title = display_name(course.options.title)},
      game);
  data.update({{"game", name_of(game)},
               {"settings", settings_of(options, game, context)},
               {"conditions", conditions_of(options, game)},
               {"rules", rules_of(game, context.rules.judge, options.messages)},
               {"module", base64_of(read_module())}});
  write_report(options.out, make_handout_page(data, options.messages));
  return ExitStatus::kSuccess;
}

}  // namespace gridrun
