#include "batch/records/jsonl.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <stdexcept>

#include "batch/records/fields.hpp"
#include "core/text/encoding.hpp"

namespace gridrun {
namespace {

using Json = nlohmann::ordered_json;

template <class T>
constexpr bool kIsOptional = false;
template <class T>
constexpr bool kIsOptional<std::optional<T>> = true;
template <class T>
constexpr bool kIsVector = false;
template <class T>
constexpr bool kIsVector<std::vector<T>> = true;

class FieldWriter {
 public:
  explicit FieldWriter(Json& object) : object_(object) {}

  void operator()(const char* key, const auto& value) { object_.emplace(key, json_of(value)); }
  void required(const char* key, const auto& value) { (*this)(key, value); }
  void or_null(const char* key, const std::string& value) {
    object_.emplace(key, value.empty() ? Json() : json_of(value));
  }

  void if_set(const char* key, const auto& value) {
    if constexpr (requires { value.empty(); }) {
      if (!value.empty()) (*this)(key, value);
    } else if (value) {
      (*this)(key, value);
    }
  }

 private:
  static Json json_of(const std::string& text) { return to_utf8(text); }
  static Json json_of(Verdict verdict) { return name_of(verdict); }
  static Json json_of(Shard shard) { return shard.text(); }

  static Json json_of(const VerdictCounts& counts) {
    Json object = Json::object();
    for (const Verdict verdict : counts.given()) object.emplace(std::string(name_of(verdict)), counts[verdict]);
    return object;
  }

  template <class T>
  static Json json_of(const T& value) {
    if constexpr (std::is_arithmetic_v<T>) {
      return value;
    } else if constexpr (kIsOptional<T>) {
      return value ? json_of(*value) : Json();
    } else if constexpr (kIsVector<T>) {
      Json array = Json::array();
      for (const auto& item : value) array.push_back(json_of(item));
      return array;
    } else {
      Json object = Json::object();
      FieldWriter writer(object);
      list_fields(writer, value);
      return object;
    }
  }

  Json& object_;
};

/// A field that is absent or null keeps its default, and an unknown one is ignored: fields can be added at any time.
class FieldReader {
 public:
  explicit FieldReader(const Json& object) : object_(object) {}

  void operator()(const char* key, auto& value) const {
    const auto found = object_.find(key);
    if (found == object_.end() || found->is_null()) return;
    try {
      read(*found, value);
    } catch (const Json::exception&) {
      throw std::invalid_argument(std::string("the field \"") + key + "\" has the wrong type");
    }
  }

  void required(const char* key, auto& value) const {
    if (!object_.contains(key)) throw std::invalid_argument(std::string("the field \"") + key + "\" is missing");
    (*this)(key, value);
  }

  void or_null(const char* key, auto& value) const { (*this)(key, value); }
  void if_set(const char* key, auto& value) const { (*this)(key, value); }

 private:
  static void read(const Json& json, Verdict& verdict) {
    const auto* const found = std::ranges::find(kVerdictNames, json.get<std::string>());
    if (found == kVerdictNames.end()) throw std::invalid_argument(clipped(json.dump(), 30) + " is not a verdict");
    verdict = static_cast<Verdict>(found - kVerdictNames.begin());
  }

  static void read(const Json& json, Shard& shard) {
    const std::optional<Shard> parsed = Shard::parse(json.get<std::string>());
    if (!parsed) throw std::invalid_argument(clipped(json.dump(), 30) + " is not a shard");
    shard = *parsed;
  }

  static void read(const Json& json, VerdictCounts& counts) {
    for (const auto& [name, count] : json.items()) {
      Verdict verdict{};
      read(name, verdict);
      count.get_to(counts[verdict]);
    }
  }

  template <class T>
  static void read(const Json& json, T& value) {
    if constexpr (std::is_arithmetic_v<T> || std::is_same_v<T, std::string>) {
      json.get_to(value);
    } else if constexpr (kIsOptional<T>) {
      read(json, value.emplace());
    } else if constexpr (kIsVector<T>) {
      for (const Json& item : json.get_ref<const Json::array_t&>()) read(item, value.emplace_back());
    } else {
      const FieldReader reader(json);
      list_fields(reader, value);
    }
  }

  const Json& object_;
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

std::string to_jsonl(const Record& record) {
  Json object = Json::object();
  object.get_ref<Json::object_t&>().reserve(16);
  object.emplace("schema", kSchema);
  object.emplace("kind", kKinds[record.index()]);
  FieldWriter writer(object);
  std::visit([&](const auto& own) { list_fields(writer, own); }, record);
  return object.dump();
}

std::optional<Record> from_jsonl(std::string_view line) {
  // No record nests deeply, and a line that does is not built in memory.
  constexpr int kMaxDepth = 16;
  const auto shallow = [](int depth, Json::parse_event_t /*event*/, Json& /*value*/) { return depth <= kMaxDepth; };
  const Json object = Json::parse(line, shallow, /*allow_exceptions=*/false);
  if (!object.is_object()) throw BrokenLine();

  const FieldReader reader(object);
  int schema = 0;
  std::string kind;
  reader.required("schema", schema);
  reader.required("kind", kind);
  if (schema != kSchema) {
    throw std::invalid_argument("schema " + std::to_string(schema) + "; this version of gridrun reads schema " +
                                std::to_string(kSchema));
  }
  std::optional<Record> record = empty_record(kind);
  if (record) std::visit([&](auto& own) { list_fields(reader, own); }, *record);
  return record;
}

}  // namespace gridrun
