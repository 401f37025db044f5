#include "batch/report/pages.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "batch/report/explanation.hpp"
#include "batch/report/page_data.hpp"
#include "batch/report/wording.hpp"
#include "batch/system/failure.hpp"
#include "core/cases/checked_file.hpp"
#include "core/cases/replay_data.hpp"
#include "core/games/case_text.hpp"
#include "core/text/embedded.hpp"
#include "core/text/encoding.hpp"
#include "core/text/hash.hpp"
#include "core/text/names.hpp"
#include "core/text/table.hpp"

namespace gridrun {
/// The files of page/, which are built in.
std::span<const EmbeddedFile> page_files();

namespace {

/// They only declare, and so cost a page that does not use them next to nothing.
constexpr std::array kSharedScripts{"common.js",   "table.js",        "cases.js",       "spread.js", "strength.js",
                                    "results.js",  "grade_totals.js", "outputs.js",     "frames.js", "board.js",
                                    "viewport.js", "player.js",       "explanation.js", "marks.js"};

std::string_view page_file(std::string_view name) {
  return std::ranges::find(page_files(), "page/" + std::string(name), &EmbeddedFile::name)->content;
}

/// Every other message is rendered before it goes into a page's data.
bool is_for_scripts(std::string_view key, bool is_handout) {
  const std::string_view group = key.substr(0, key.find('.'));
  return group == "page" || group == "hunt" || group == "replay" || group == "verdict" ||
         (is_handout && group == "handout") || find_name<Game>(game_names(), group);
}

/// Without a `<`, nothing in the data can end its script element. Without the characters that reorder text, a user's
/// words cannot turn gridrun's own around.
std::string as_script_text(const PageData& data) {
  std::string text;
  for (const char c : with_invisible_named(data.dump())) {
    text += c == '<' ? std::string_view("\\u003c") : std::string_view(&c, 1);
  }
  return text;
}

/// It is most of a small page's data, and the same for each page of a class.
const std::string& wording_for_scripts(Language language, bool is_handout) {
  thread_local std::map<std::pair<Language, bool>, std::string> known;
  std::string& text = known[{language, is_handout}];
  if (!text.empty()) return text;
  PageData all;
  for (const auto& [key, wording] : catalogue(language)) {
    if (is_for_scripts(key, is_handout)) all[key] = wording;
  }
  return text = as_script_text(all);
}

std::string assemble(const PageData& data, const Messages& messages,
                     std::initializer_list<std::string_view> own_scripts, bool is_handout, std::string_view head = "") {
  const std::string text = fmt::format(R"({{"messages":{}{})", wording_for_scripts(messages.language(), is_handout),
                                       data.empty() ? "}" : ',' + as_script_text(data).substr(1));
  std::string scripts;
  for (const std::string_view name : kSharedScripts) scripts += page_file(name);
  for (const std::string_view name : own_scripts) scripts += page_file(name);
  return fmt::format(fmt::runtime(page_file("page.html")),
                     fmt::arg("language", kLanguageNames[static_cast<int>(messages.language())]),
                     fmt::arg("permission", is_handout ? " 'wasm-unsafe-eval'" : ""), fmt::arg("head", head),
                     fmt::arg("style", page_file("page.css")), fmt::arg("data", text), fmt::arg("script", scripts));
}

PageData section_data(const Section& section) {
  return {{"heading", section.heading}, {"lines", section.lines}, {"verbatim", section.verbatim}};
}

std::string run_page(const Results& results, const Messages& messages) {
  PageData data = page_header(results.start, results.start.game);
  add_notes(data, results, messages);
  data["cases"] = PageData::array();
  for (const Row& row : results.rows) {
    const auto* const one = std::get_if<CaseRecord>(&row);
    if (one == nullptr) continue;
    name_judge(data, results.start.judge, one->game);
    data["cases"].push_back(
        case_row(*one, one->error ? Verdict::kInvalid : Verdict::kValid, messages(detail_of(*one))));
  }
  return make_page(data, messages, "run.js");
}

/// The explanation, if there is one, above the replay.
std::string replay_page(const Results& results, const Messages& messages) {
  const StartRecord& start = results.start;
  const Game game = start.game.value_or(Game());
  PageData data = page_header(start, start.game);
  data["sections"] = PageData::array();
  const auto add = [&](const Section& section) { data["sections"].push_back(section_data(section)); };
  if (const Message rule = describe_rules(start); !rule.empty()) add({messages(rule)});
  if (results.difference) {
    add({messages(describe_difference(*results.difference, game))});
    data["turn"] = results.difference->turn;
  }
  if (const CaseRecord* const played = results.replayed_case()) {
    data["title"] = played->name;
    if (played->error) add({messages(played->error->message)});
    if (played->answer) add({describe_answer(*played->answer, start, messages)});
    ReplayData frames(game, start.board_size, !start.mistake.empty());
    for (const Frame& frame : results.turns) frames.add(frame);
    if (!results.turns.empty()) data["replay"] = frames;
  }
  if (results.counterexample) data.update(explanation_data(*results.counterexample, messages, /*with_replay=*/true));
  if (results.search) {
    data["title"] = results.search->file;
    if (const std::optional<Section> section = describe(*results.search, messages)) add(*section);
  }
  return make_page(data, messages, "replay.js");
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
PageData settings_of(const StartRecord& start, std::span<const InputRecord> given, Language language) {
  PageData settings{{"game", *start.game},
                    {"judge", start.judge},
                    {"language", language},
                    {"strict", start.strict},
                    {"requireAnswers", start.require_answers},
                    {"strength", start.strength},
                    {"scoresValid", start.scoring == Scoring::kValid},
                    {"given", PageData::array()}};
  for (const auto& [name, bound] : {std::pair("maxCases", start.max_cases), std::pair("minCases", start.min_cases),
                                    std::pair("maxPieces", start.max_pieces)}) {
    if (bound) settings[name] = *bound;
  }
  for (const InputRecord& test : given) settings["given"].push_back({{"name", test.name}, {"text", test.input}});
  return settings;
}

/// Tells one assignment's files from another's in the browser's storage. The language has no part in it.
std::string identity_of(const StartRecord& start, std::span<const InputRecord> given) {
  const PageData all{settings_of(start, given, Language::kEnglish), start.title, start.max_turns.value_or(0),
                     start.scoring};
  std::string identity;
  write_hash(hash_of(all.dump()), identity);
  return identity;
}

std::string with_max_turns(std::string_view module, std::optional<int> max_turns) {
  const std::size_t place = module.find(kMaxTurnsPlace);
  if (place == std::string_view::npos) throw Failure("handout.no-module");
  const std::string digits = std::to_string(max_turns.value_or(0));
  return std::string(module).replace(place + kMaxTurnsPlace.size() - digits.size(), digits.size(), digits);
}

/// What an input must be in order to count.
std::vector<std::string> conditions_of(const StartRecord& start, bool is_practice, const Messages& messages) {
  const std::string game(name_of(*start.game));
  std::vector<std::string> conditions;
  if (start.max_cases) conditions.push_back(messages("handout.max-cases", *start.max_cases));
  if (start.min_cases) conditions.push_back(messages("handout.min-cases", *start.min_cases));
  if (start.max_pieces) conditions.push_back(messages(game + ".max-pieces", *start.max_pieces));
  if (start.max_turns) conditions.push_back(messages(game + ".max-turns", *start.max_turns));
  if (start.scoring == Scoring::kFocused) conditions.push_back(messages("handout.focused"));
  if (start.strict) conditions.push_back(messages("handout.strict"));
  if (start.require_answers) conditions.push_back(messages("handout.require-answers"));
  if (!start.given_hash.empty()) conditions.push_back(messages("handout.given-earn-nothing"));
  if (!is_practice) conditions.push_back(messages("handout.claims-unchecked"));
  if (start.case_scoring().needs_right_claims()) conditions.push_back(messages("handout.wrong-earns-nothing"));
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

PageData page_header(const StartRecord& start, std::optional<Game> game) {
  PageData data{{"version", start.version},
                {"assignment", start.title.empty() ? start.problem : start.title},
                {"failures", PageData::array()}};
  name_judge(data, start.judge, game);
  return data;
}

void name_judge(PageData& data, Judge judge, std::optional<Game> game) {
  if (game && facts_of(*game).disputed) data["judge"] = name_of(judge);
}

void add_notes(PageData& data, const Results& results, const Messages& messages) {
  const auto add = [&](const NoteRecord& note) {
    if (note.lapsed_row) return data["lapses"].push_back(messages(note.message));
    data[note.failure ? "failures" : "fileNotes"].push_back(messages(at_path(note.path, note.message)));
  };
  std::ranges::for_each(results.notes, add);
  for (const Row& row : results.rows) {
    if (const auto* note = std::get_if<NoteRecord>(&row)) add(*note);
  }
  std::ranges::for_each(results.closing_notes, add);
}

std::string make_page(const PageData& data, const Messages& messages, std::string_view script, std::string_view head) {
  return assemble(data, messages, {script}, /*is_handout=*/false, head);
}

PageData case_row(const CaseRecord& one, Verdict verdict, const std::string& detail) {
  return {one.name, name_of(verdict), one.game ? name_of(*one.game) : "", one.answer_text(), detail};
}

PageData failure_data(const TestRecord& test, const Messages& messages) {
  // An output that was handed in used none.
  const std::string usage =
      test.memory_kib == 0 ? "" : fmt::format("{} ms, {} MiB", test.cpu_ms, (test.memory_kib + 1023) / 1024);
  return {{"got", test.got}, {"errors", test.message}, {"facts", joined({usage, messages(test.notes)}, " · ")}};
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
    if (found.crash && found.crash->file == source.file)
      suspects[std::to_string(found.crash->line)] = messages("page.crashed-here");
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

std::string results_page(const Results& results, const Messages& messages) {
  switch (results.start.verb) {
    case Verb::kCheck: return check_page(results, messages);
    case Verb::kGrade: return grade_page(results, messages);
    case Verb::kHunt:
    case Verb::kReplay: return replay_page(results, messages);
    default: return run_page(results, messages);
  }
}

std::string handout_page(const StartRecord& start, std::span<const InputRecord> given, bool is_practice,
                         std::string_view module, const Messages& messages) {
  PageData data = page_header(start, start.game);
  data.update({{"game", name_of(*start.game)},
               {"settings", settings_of(start, given, messages.language())},
               {"practice", is_practice},
               {"identity", identity_of(start, given)},
               {"conditions", conditions_of(start, is_practice, messages)},
               {"rules", rules_of(*start.game, start.judge, messages)},
               {"module", base64_of(with_max_turns(module, start.max_turns))}});
  return assemble(data, messages,
                  {"engine.js", "zip.js", "adding.js", "own_files.js", "input_editor.js", "board_editor.js",
                   "practice.js", "handout.js"},
                  /*is_handout=*/true);
}

}  // namespace gridrun
