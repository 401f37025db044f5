#include "batch/report/page.hpp"

#include <nlohmann/json.hpp>

#include "batch/report/embedded.hpp"

namespace gridrun {
namespace {

/// Without a `<`, nothing in the data can end its script element.
std::string as_script_text(const PageData& data) {
  std::string text;
  for (const char c : data.dump(-1, ' ', false, PageData::error_handler_t::replace)) {
    text += c == '<' ? std::string_view("\\u003c") : std::string_view(&c, 1);
  }
  return text;
}

}  // namespace

std::string make_page(PageData data, const Messages& messages, std::initializer_list<std::string_view> scripts) {
  for (const auto& [key, message] : messages.table()) data["messages"][std::string(key)] = message;
  std::string script(embedded("common.js"));
  for (const std::string_view name : scripts) script += embedded(name);
  return fmt::format(
      fmt::runtime(embedded("page.html")), fmt::arg("language", kLanguageNames[static_cast<int>(messages.language())]),
      fmt::arg("style", embedded("page.css")), fmt::arg("data", as_script_text(data)), fmt::arg("script", script));
}

}  // namespace gridrun
