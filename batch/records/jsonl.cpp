#include "batch/records/jsonl.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "batch/records/fields.hpp"
#include "core/format/answer_text.hpp"
#include "core/format/case_reader.hpp"
#include "core/text/encoding.hpp"

namespace gridrun {
namespace {

using Json = nlohmann::ordered_json;
// Order does not matter in reading, and a parser for each type would slow the build.
using Parsed = nlohmann::json;

template <class T>
constexpr bool kIsOptional = false;
template <class T>
constexpr bool kIsOptional<std::optional<T>> = true;
template <class T>
constexpr bool kIsVector = false;
template <class T>
constexpr bool kIsVector<std::vector<T>> = true;

std::span<const std::string_view> names_of(Verb /*type*/) { return kVerbNames; }
std::span<const std::string_view> names_of(Verdict /*type*/) { return kVerdictNames; }
std::span<const std::string_view> names_of(Judge /*type*/) { return kJudgeNames; }
std::span<const std::string_view> names_of(Exclusion /*type*/) { return kExclusionNames; }
std::span<const std::string_view> names_of(Scoring /*type*/) { return kScoringNames; }
std::span<const std::string_view> names_of(OutputFault /*type*/) { return kOutputFaultNames; }
std::span<const std::string_view> names_of(Site /*type*/) { return kSiteNames; }
std::span<const std::string_view> names_of(FileRole /*type*/) { return kFileRoleNames; }
std::span<const std::string_view> names_of(Game /*type*/) { return kGameNames; }

template <class T>
concept HoldsMessages = std::same_as<T, Message> || std::same_as<T, std::vector<Message>>;

std::string code_key(const char* key) { return std::string(key) + "_code"; }

class FieldWriter {
 public:
  FieldWriter(Json& object, Language language) : object_(object), language_(language) {}

  template <class T>
  void operator()(const char* key, const T& value) {
    object_.emplace(key, json_of(value));
    if constexpr (HoldsMessages<T>) {
      if (Json code = code_of(value); code != object_.back()) object_.emplace(code_key(key), std::move(code));
    }
  }

  void required(const char* key, const auto& value) { (*this)(key, value); }
  void answer(const char* key, const auto& value, std::optional<Game> /*game*/) { (*this)(key, value); }
  void unless_equal(const char* key, const auto& value, const auto& other) {
    if (value != other) (*this)(key, value);
  }
  void or_null(const char* key, const std::string& value) {
    object_.emplace(key, value.empty() ? Json() : Json(value));
  }

  void if_set(const char* key, const auto& value) {
    if constexpr (requires { value.empty(); }) {
      if (!value.empty()) (*this)(key, value);
    } else if (value) {
      (*this)(key, value);
    }
  }

 private:
  /// Text as itself, and anything else as its key followed by its arguments.
  static Json code_of(const Message& said) {
    if (said.key.empty()) return said.text;
    Json code = code_of(said.arguments);
    code.insert(code.begin(), said.key);
    return code;
  }

  static Json code_of(const std::vector<Message>& messages) {
    Json codes = Json::array();
    for (const Message& said : messages) codes.push_back(code_of(said));
    return codes;
  }

  [[nodiscard]] Json json_of(const Message& said) const { return render(said, language_); }
  static Json json_of(const AnyAnswer& answer) { return to_string(answer); }
  static Json json_of(const SharedSetup& setup) { return to_string(*setup); }
  static Json json_of(Shard shard) { return shard.text(); }

  static Json json_of(const VerdictCounts& counts) {
    Json object = Json::object();
    for (const Verdict verdict : counts.given()) object.emplace(std::string(name_of(verdict)), counts[verdict]);
    return object;
  }

  template <class T>
  [[nodiscard]] Json json_of(const T& value) const {
    if constexpr (std::is_arithmetic_v<T> || std::is_same_v<T, std::string>) {
      return value;
    } else if constexpr (std::is_enum_v<T>) {
      return name_of(value);
    } else if constexpr (kIsOptional<T>) {
      return value ? json_of(*value) : Json();
    } else if constexpr (kIsVector<T>) {
      Json array = Json::array();
      for (const auto& item : value) array.push_back(json_of(item));
      return array;
    } else {
      Json object = Json::object();
      FieldWriter writer(object, language_);
      list_fields(writer, value);
      return object;
    }
  }

  Json& object_;
  Language language_;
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
      list_fields(reader, value);
    }
  }

  const Parsed& object_;
};

template <std::size_t Index = 0>
std::optional<Record> empty_record(std::string_view kind) {
  if constexpr (Index == kKinds.size()) {
    return std::nullopt;
  } else {
    return kKinds[Index] == kind ? Record(std::in_place_index<Index>) : empty_record<Index + 1>(kind);
  }
}

}  // namespace

std::string to_jsonl(const Record& record, Language language) {
  Json object = Json::object();
  object.get_ref<Json::object_t&>().reserve(16);
  object.emplace("schema", kSchema);
  object.emplace("kind", kKinds[record.index()]);
  FieldWriter writer(object, language);
  std::visit([&](const auto& own) { list_fields(writer, own); }, record);
  return object.dump();
}

std::optional<Record> from_jsonl(std::string_view line) {
  // No record nests deeply, and a line that does is not built in memory.
  constexpr int kMaxDepth = 16;
  const auto shallow = [](int depth, Parsed::parse_event_t /*event*/, Parsed& /*value*/) { return depth <= kMaxDepth; };
  const Parsed object = Parsed::parse(line, shallow, /*allow_exceptions=*/false);
  if (!object.is_object()) throw BadRecord{message("saved.broken-line"), /*cut_off=*/true};

  const FieldReader reader(object);
  int schema = 0;
  std::string kind;
  reader.required("schema", schema);
  reader.required("kind", kind);
  if (schema != kSchema) throw BadRecord{message("saved.schema", schema, kSchema)};
  std::optional<Record> record = empty_record(kind);
  if (kind == "case" && object.contains("verdict")) record = CheckedCase();
  if (record) std::visit([&](auto& own) { list_fields(reader, own); }, *record);
  return record;
}

std::string to_cache_line(const CacheEntry& entry) {
  Json object = Json::object();
  FieldWriter writer(object, Language::kEnglish);
  list_fields(writer, entry);
  return object.dump();
}

std::optional<CacheEntry> from_cache_line(std::string_view line) {
  const Parsed object = Parsed::parse(line, nullptr, /*allow_exceptions=*/false);
  const FieldReader reader(object);
  try {
    CacheEntry entry;
    list_fields(reader, entry);
    return entry;
  } catch (const BadRecord&) {
    return std::nullopt;
  }
}

}  // namespace gridrun
