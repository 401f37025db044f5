#pragma once

// A struct's `fields()` gives its stored form: one list that serves both reading and writing.
//
// `field(key, value)` is always written, with null for an empty optional. `field.required` must also be there when it
// is read. `field.or_null` writes an empty string as null. `field.if_set` leaves an empty or false value out.
// `field.unless_equal` leaves out a value that equals an earlier field's. `field.answer` is text that only its game
// gives a meaning to.
//
// A Message, or a list of them, takes two fields: KEY has the sentences, and KEY_code the values that they came from.

#include <algorithm>
#include <nlohmann/json.hpp>

#include "batch/results/results.hpp"
#include "core/games/case_text.hpp"
#include "core/text/encoding.hpp"
#include "core/text/names.hpp"

namespace gridrun {

using Parsed = nlohmann::json;

template <class T>
constexpr bool kIsOptional = false;
template <class T>
constexpr bool kIsOptional<std::optional<T>> = true;
template <class T>
constexpr bool kIsVector = false;
template <class T>
constexpr bool kIsVector<std::vector<T>> = true;

inline std::span<const std::string_view> names_of(Verb /*type*/) { return kVerbNames; }
inline std::span<const std::string_view> names_of(Verdict /*type*/) { return kVerdictNames; }
inline std::span<const std::string_view> names_of(Judge /*type*/) { return kJudgeNames; }
inline std::span<const std::string_view> names_of(Exclusion /*type*/) { return kExclusionNames; }
inline std::span<const std::string_view> names_of(Scoring /*type*/) { return kScoringNames; }
inline std::span<const std::string_view> names_of(OutputFault /*type*/) { return kOutputFaultNames; }
inline std::span<const std::string_view> names_of(Site /*type*/) { return kSiteNames; }
inline std::span<const std::string_view> names_of(FileRole /*type*/) { return kFileRoleNames; }
inline std::span<const std::string_view> names_of(Game /*type*/) { return game_names(); }

template <class T>
concept HoldsMessages = std::same_as<T, Message> || std::same_as<T, std::vector<Message>>;

inline std::string code_key(const char* key) { return std::string(key) + "_code"; }

template <class T>
void fields_of(auto& field, T& value) {
  // It is installed, and so knows nothing of this.
  if constexpr (std::same_as<const T, const Point>) {
    field("row", value.row);
    field("column", value.column);
  } else {
    T::fields(field, value);
  }
}

/// Appends an object's fields as text, which is several times faster than building a tree of them first.
class FieldWriter {
 public:
  FieldWriter(std::string& text, Language language) : text_(text), language_(language) {}

  void write_object(auto list) {
    text_ += '{';
    list(*this);
    text_ += '}';
  }

  template <class T>
  void operator()(const char* key, const T& value) {
    write_key(key);
    write(value);
    if constexpr (HoldsMessages<T>) {
      if (!has_key(value)) return;
      write_key(code_key(key));
      write_code(value);
    }
  }

  void required(const char* key, const auto& value) { (*this)(key, value); }
  void answer(const char* key, const auto& value, std::optional<Game> /*game*/) { (*this)(key, value); }
  void unless_equal(const char* key, const auto& value, const auto& other) {
    if (value != other) (*this)(key, value);
  }
  void or_null(const char* key, const std::string& value) {
    (*this)(key, value.empty() ? std::nullopt : std::optional<std::string_view>(value));
  }

  void if_set(const char* key, const auto& value) {
    if constexpr (requires { value.empty(); }) {
      if (!value.empty()) (*this)(key, value);
    } else if (value) {
      (*this)(key, value);
    }
  }

 private:
  static bool has_key(const Message& said) { return !said.key.empty(); }
  static bool has_key(const std::vector<Message>& messages) {
    return std::ranges::any_of(messages, [](const Message& said) { return has_key(said); });
  }

  void separate() {
    if (text_.back() != '{' && text_.back() != '[') text_ += ',';
  }

  void write_key(std::string_view key) {
    separate();
    text_ += '"';
    text_ += key;
    text_ += "\":";
  }

  void write_array(const auto& items, auto write_item) {
    text_ += '[';
    for (const auto& item : items) {
      separate();
      write_item(item);
    }
    text_ += ']';
  }

  /// Text as itself, and anything else as its key followed by its arguments.
  void write_code(const Message& said) {
    if (said.key.empty()) return write_string(said.text);
    text_ += '[';
    write_string(said.key);
    for (const Message& argument : said.arguments) {
      separate();
      write_code(argument);
    }
    text_ += ']';
  }

  void write_code(const std::vector<Message>& messages) {
    write_array(messages, [&](const Message& said) { write_code(said); });
  }

  void write_string(std::string_view value) {
    const auto needs_no_escape = [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; };
    if (std::ranges::all_of(value, needs_no_escape)) {
      text_.append(1, '"').append(value).push_back('"');
    } else {
      text_ += Parsed(value).dump();
    }
  }

  void write(const Message& said) { write_string(render(said, language_)); }
  void write(const AnyAnswer& answer) { write_string(to_string(answer)); }
  void write(const SharedSetup& setup) { write_string(to_string(*setup)); }
  void write(Shard shard) { write_string(shard.text()); }

  void write(const VerdictCounts& counts) {
    write_object([&](FieldWriter& /*self*/) {
      for (const Verdict verdict : counts.given()) {
        write_key(name_of(verdict));
        write(counts[verdict]);
      }
    });
  }

  template <class T>
  void write(const T& value) {
    if constexpr (std::is_same_v<T, bool>) {
      text_ += value ? "true" : "false";
    } else if constexpr (std::is_integral_v<T>) {
      text_ += std::to_string(value);
    } else if constexpr (std::is_floating_point_v<T>) {
      text_ += Parsed(value).dump();
    } else if constexpr (std::is_convertible_v<T, std::string_view>) {
      write_string(value);
    } else if constexpr (std::is_enum_v<T>) {
      write_string(name_of(value));
    } else if constexpr (kIsOptional<T>) {
      if (value) return write(*value);
      text_ += "null";
    } else if constexpr (kIsVector<T>) {
      write_array(value, [&](const auto& item) { this->write(item); });
    } else {
      write_object([&](FieldWriter& field) { fields_of(field, value); });
    }
  }

  std::string& text_;
  Language language_;
};

/// A line that is not a record.
struct BadRecord {
  Message cause;
};

/// A value of the right type that its field cannot have.
struct WrongValue {};

template <class T>
T valid(std::optional<T> value) {
  if (!value) throw WrongValue();
  return std::move(*value);
}

/// A field that is absent or null keeps its default, and an unknown one is ignored: fields can be added at any time.
class FieldReader {
 public:
  explicit FieldReader(const Parsed& object) : object_(object) {}

  template <class T>
  void operator()(const char* key, T& value) const {
    // A message whose key has since been retired keeps the words that it was saved in.
    const bool coded = HoldsMessages<T> && object_.contains(code_key(key)) && is_worded(object_[code_key(key)]);
    with_field(coded ? code_key(key).c_str() : key, [&](const Parsed& json) { read(json, value); });
  }
  void unless_equal(const char* key, auto& value, const auto& other) const {
    if (!object_.contains(key)) value = other;
    (*this)(key, value);
  }
  void required(const char* key, auto& value) const {
    if (!has(key)) throw BadRecord{message("saved.missing-field", key)};
    (*this)(key, value);
  }

  void answer(const char* key, auto& value, std::optional<Game> game) const {
    with_field(key, [&](const Parsed& json) { value = valid(read_answer(valid(game), json.get<std::string>())); });
  }

  template <class Record>
  [[nodiscard]] Record as() const {
    Record record;
    Record::fields(*this, record);
    return record;
  }

  void or_null(const char* key, auto& value) const { (*this)(key, value); }
  void if_set(const char* key, auto& value) const { (*this)(key, value); }

 private:
  [[nodiscard]] bool has(const char* key) const { return object_.contains(key) && !object_[key].is_null(); }

  static bool is_worded(const Parsed& code) {
    if (!code.is_array() || code.empty()) return true;
    return (!code[0].is_string() || is_message_key(code[0].get<std::string>())) && std::ranges::all_of(code, is_worded);
  }

  void with_field(const char* key, auto take) const {
    if (!has(key)) return;
    try {
      take(object_[key]);
    } catch (const Parsed::exception&) {
      throw BadRecord{message("saved.wrong-type", key)};
    } catch (const WrongValue&) {
      throw BadRecord{message("saved.wrong-value", key, clipped(object_[key].dump(), 30))};
    }
  }

  static void read(const Parsed& json, Message& said) {
    if (json.is_string()) return read(json, said.text);
    read(json.at(0), said.key);
    for (std::size_t i = 1; i < json.size(); ++i) read(json[i], said.arguments.emplace_back());
  }

  static void read(const Parsed& json, SharedSetup& setup) {
    setup = std::make_shared<AnySetup>(valid(parse_exact(json.get<std::string>())));
  }

  static void read(const Parsed& json, Shard& shard) { shard = valid(Shard::parse(json.get<std::string>())); }

  static void read(const Parsed& json, VerdictCounts& counts) {
    for (const auto& [name, count] : json.items()) count.get_to(counts[valid(find_name<Verdict>(kVerdictNames, name))]);
  }

  template <class T>
  static void read(const Parsed& json, T& value) {
    if constexpr (std::is_arithmetic_v<T> || std::is_same_v<T, std::string>) {
      json.get_to(value);
    } else if constexpr (std::is_enum_v<T>) {
      value = valid(find_name<T>(names_of(value), json.get<std::string>()));
    } else if constexpr (kIsOptional<T>) {
      read(json, value.emplace());
    } else if constexpr (kIsVector<T>) {
      for (const Parsed& item : json.get_ref<const Parsed::array_t&>()) read(item, value.emplace_back());
    } else {
      const FieldReader reader(json);
      fields_of(reader, value);
    }
  }

  const Parsed& object_;
};

}  // namespace gridrun
