#include "batch/report/page.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/sim/games.hpp"
#include "core/text/embedded.hpp"

namespace gridrun {

/// The files of page/, which are built in.
std::span<const EmbeddedFile> page_files();

namespace {

std::string_view page_file(std::string_view name) {
  return std::ranges::find(page_files(), name, &EmbeddedFile::name)->content;
}

/// Every other message is rendered before it goes into a page's data.
bool is_for_scripts(std::string_view key) {
  const std::string_view group = key.substr(0, key.find('.'));
  return group == "page" || group == "hunt" || group == "replay" || find_name<Game>(kGameNames, group);
}

/// Without a `<`, nothing in the data can end its script element.
std::string as_script_text(const PageData& data) {
  std::string text;
  for (const char c : data.dump()) {
    text += c == '<' ? std::string_view("\\u003c") : std::string_view(&c, 1);
  }
  return text;
}

}  // namespace

std::string make_page(PageData data, const Messages& messages, std::initializer_list<std::string_view> scripts) {
  for (const auto& [key, wording] : catalogue(messages.language())) {
    if (is_for_scripts(key)) data["messages"][key] = wording;
  }
  std::string script(page_file("common.js"));
  for (const std::string_view name : scripts) script += page_file(name);
  return fmt::format(
      fmt::runtime(page_file("page.html")), fmt::arg("language", kLanguageNames[static_cast<int>(messages.language())]),
      fmt::arg("style", page_file("page.css")), fmt::arg("data", as_script_text(data)), fmt::arg("script", script));
}

}  // namespace gridrun
