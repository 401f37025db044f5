#include "batch/course/roster/workbook.hpp"

#include <expat.h>
#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <exception>
#include <filesystem>
#include <map>
#include <memory>
#include <utility>

#include "batch/run/files/archive.hpp"
#include "batch/system/failure.hpp"
#include "core/cases/case_names.hpp"
#include "core/text/lines.hpp"
#include "core/text/names.hpp"

namespace gridrun {
namespace {

/// Names are without their namespace's prefix.
struct Element {
  std::string name;
  std::map<std::string, std::string, std::less<>> attributes;
  std::string text;

  [[nodiscard]] std::string operator[](std::string_view attribute) const {
    const auto found = attributes.find(attribute);
    return found != attributes.end() ? found->second : "";
  }
};

/// Calls `on_close` for each element, with those that it is in before it.
class XmlReader {
 public:
  using Handler = std::function<void(std::span<Element>)>;

  XmlReader(std::string_view xml, Handler on_close) : on_close_(std::move(on_close)) {
    XML_SetUserData(parser_.get(), this);
    XML_SetElementHandler(parser_.get(), open, close);
    XML_SetCharacterDataHandler(parser_.get(), [](void* self, const char* text, int size) {
      static_cast<XmlReader*>(self)->open_.back().text.append(text, size);
    });
    if (XML_Parse(parser_.get(), xml.data(), static_cast<int>(xml.size()), 1) == XML_STATUS_OK) return;
    if (thrown_) std::rethrow_exception(thrown_);
    throw Failure("sheet.damaged", XML_ErrorString(XML_GetErrorCode(parser_.get())));
  }

 private:
  static std::string local(std::string_view name) { return std::string(name.substr(name.find(':') + 1)); }

  static void open(void* reader, const char* name, const char** attributes) {
    constexpr std::size_t kDeepest = 64;
    auto& self = *static_cast<XmlReader*>(reader);
    Element& element = self.open_.emplace_back(Element{local(name)});
    for (; *attributes != nullptr; attributes += 2) element.attributes[local(attributes[0])] = attributes[1];
    if (self.open_.size() > kDeepest) XML_StopParser(self.parser_.get(), XML_FALSE);
  }

  /// No exception may pass through expat.
  static void close(void* reader, const char* /*name*/) {
    auto& self = *static_cast<XmlReader*>(reader);
    try {
      self.on_close_(self.open_);
    } catch (...) {
      self.thrown_ = std::current_exception();
      XML_StopParser(self.parser_.get(), XML_FALSE);
    }
    self.open_.pop_back();
  }

  std::unique_ptr<XML_ParserStruct, void (*)(XML_Parser)> parser_{XML_ParserCreate(nullptr), XML_ParserFree};
  Handler on_close_;
  std::vector<Element> open_;
  std::exception_ptr thrown_;
};

/// A string may be in several runs. `rPh` holds only its pronunciation.
bool is_string_part(std::span<const Element> open) {
  return open.back().name == "t" && open.size() > 1 && open[open.size() - 2].name != "rPh";
}

/// A character that XML cannot hold is written as `_x000D_`, and the `_` of such a text as `_x005F_`.
std::string unescaped(std::string text) {
  for (std::size_t at = 0; (at = text.find("_x", at)) != std::string::npos && at + 6 < text.size(); ++at) {
    unsigned char code = 0;
    const char* const end = &text[at + 6];
    if (*end == '_' && std::from_chars(&text[at + 2], end, code, 16) == std::from_chars_result{end, {}} && code < 0x80)
      text.replace(at, 7, 1, static_cast<char>(code));
  }
  return text;
}

/// From 0, for a reference such as `AB12`.
std::size_t column_of(std::string_view reference) {
  std::size_t column = 0;
  for (const char letter : reference.substr(0, 3)) column = is_digit(letter) ? column : 26 * column + (letter & 31);
  return column - 1;
}

class Workbook {
 public:
  explicit Workbook(const std::string& path) {
    const auto is_xml = [](std::string_view name) { return type_of(name) != FileType::kDocument; };
    for (auto& [name, xml] : read_entries(path, is_xml, kMaxSheetBytes)) parts_[lower_case(name)] = std::move(xml);
    read_relationships("", [&](const Element& link, const std::string& part) {
      if (link["Type"].ends_with("/officeDocument")) main_ = part;
    });
    if (!parts_.contains(main_)) throw Failure("sheet.not-text");
    read_relationships(main_, [&](const Element& link, const std::string& part) {
      targets_[link["Id"]] = part;
      if (link["Type"].ends_with("/sharedStrings")) read_strings(part);
    });
  }

  std::vector<Worksheet> sheets() {
    std::vector<Worksheet> sheets;
    read(main_, [&](std::span<Element> open) {
      const Element& sheet = open.back();
      if (sheet.name != "sheet" || lower_case(sheet["state"]).ends_with("hidden")) return;
      if (auto rows = read_rows(targets_[sheet["id"]]); !rows.empty())
        sheets.push_back({sheet["name"], std::move(rows)});
    });
    return sheets;
  }

 private:
  /// Each part is read once, however often it is referred to.
  void read(const std::string& part, const XmlReader::Handler& on_close) {
    if (const auto xml = parts_.extract(part)) const XmlReader reader(xml.mapped(), on_close);
  }

  /// Calls `on_link` with each link from a part, and the part that it leads to.
  void read_relationships(std::string_view from, const auto& on_link) {
    read(fmt::format("{}_rels/{}.rels", folder_of(from), last_part(from)), [&](std::span<Element> open) {
      const auto target = std::filesystem::path("/") / folder_of(from) / lower_case(open.back()["Target"]);
      on_link(open.back(), target.lexically_normal().string().substr(1));
    });
  }

  void read_strings(const std::string& part) {
    std::string text;
    read(part, [&](std::span<Element> open) {
      if (is_string_part(open)) text += open.back().text;
      if (open.back().name == "si") strings_.push_back(unescaped(std::exchange(text, "")));
    });
  }

  [[nodiscard]] std::string value_of(std::string_view type, const std::string& text) const {
    if (type == "s") {
      const auto place = static_cast<std::size_t>(number_in(text).value_or(-1));
      return place < strings_.size() ? strings_[place] : "";
    }
    if (type == "b") return text == "1" ? "TRUE" : "FALSE";
    double number = 0;
    const bool numeric = (type.empty() || type == "n") && !is_number(text) &&
                         std::from_chars(text.data(), text.data() + text.size(), number).ec == std::errc();
    // A spreadsheet holds fifteen digits.
    return numeric ? fmt::format("{:.15g}", number) : unescaped(text);
  }

  std::vector<SheetRow> read_rows(const std::string& part) {
    std::vector<SheetRow> rows;
    SheetRow row;
    std::size_t width = 0;
    std::size_t column = 0;
    std::string text;
    read(part, [&](std::span<Element> open) {
      const Element& element = open.back();
      if (element.name == "v" || is_string_part(open)) text += element.text;
      if (element.name == "c") {
        if (!element["r"].empty()) column = column_of(element["r"]);
        std::string value = value_of(element["t"], std::exchange(text, ""));
        ++column;
        if (trimmed(value).empty()) return;
        width = std::max(width, column);
        bytes_ += value.size();
        if (column - 1 >= kMaxSheetColumns || cells_ + width * rows.size() > kMaxSheetCells || bytes_ > kMaxSheetBytes)
          throw Failure("sheet.too-large", kMaxSheetColumns, kMaxSheetCells);
        row.cells.resize(width);
        row.cells[column - 1] = std::move(value);
      } else if (element.name == "row") {
        row.line = number_in(element["r"]).value_or(row.line + 1);
        if (!row.cells.empty()) rows.push_back({row.line, std::exchange(row.cells, {})});
        column = 0;
      }
    });
    for (SheetRow& one : rows) one.cells.resize(width);
    cells_ += width * rows.size();
    return rows;
  }

  std::map<std::string, std::string> parts_;  // by their names in lower case
  std::string main_ = "xl/workbook.xml";
  std::map<std::string, std::string> targets_;  // the part that each relationship leads to
  std::vector<std::string> strings_;
  // Of all the sheets so far.
  std::size_t cells_ = 0;
  std::size_t bytes_ = 0;
};

}  // namespace

std::vector<Worksheet> read_workbook(const std::string& path) {
  try {
    return Workbook(path).sheets();
  } catch (const Failure& failure) {
    throw Failure(at_path(path, failure.cause()));
  }
}

}  // namespace gridrun
