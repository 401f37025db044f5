#include "batch/report/page.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>

#include "batch/system/failure.hpp"
#include "core/games/games.hpp"
#include "core/text/embedded.hpp"
#include "core/text/encoding.hpp"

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
                     std::initializer_list<std::string_view> own_scripts, bool is_handout) {
  const std::string text = fmt::format(R"({{"messages":{}{})", wording_for_scripts(messages.language(), is_handout),
                                       data.empty() ? "}" : ',' + as_script_text(data).substr(1));
  std::string scripts;
  for (const std::string_view name : kSharedScripts) scripts += page_file(name);
  for (const std::string_view name : own_scripts) scripts += page_file(name);
  return fmt::format(fmt::runtime(page_file("page.html")),
                     fmt::arg("language", kLanguageNames[static_cast<int>(messages.language())]),
                     fmt::arg("permission", is_handout ? " 'wasm-unsafe-eval'" : ""),
                     fmt::arg("style", page_file("page.css")), fmt::arg("data", text), fmt::arg("script", scripts));
}

}  // namespace

PageData page_header(const StartRecord& start, std::optional<Game> game) {
  PageData data{{"version", start.version}, {"assignment", start.title}, {"failures", PageData::array()}};
  name_judge(data, start.judge, game);
  return data;
}

void name_judge(PageData& data, Judge judge, std::optional<Game> game) {
  if (game && facts_of(*game).disputed) data["judge"] = name_of(judge);
}

void add_note(PageData& data, const NoteRecord& note, const Messages& messages) {
  if (note.failure) data["failures"].push_back(messages(at_path(note.path, note.message)));
  if (!note.failure && !note.lapsed_row && note.submitter.empty())
    data["fileNotes"].push_back(messages(at_path(note.path, note.message)));
  if (note.lapsed_row) data["lapses"].push_back(messages(note.message));
}

std::string make_page(const PageData& data, const Messages& messages, std::string_view script) {
  return assemble(data, messages, {script}, /*is_handout=*/false);
}

std::string make_handout_page(const PageData& data, const Messages& messages) {
  return assemble(data, messages,
                  {"engine.js", "own_files.js", "input_editor.js", "board_editor.js", "practice.js", "handout.js"},
                  /*is_handout=*/true);
}

}  // namespace gridrun
