#include "batch/grading/weights.hpp"

#include <algorithm>
#include <charconv>
#include <map>
#include <set>

#include "batch/system/failure.hpp"
#include "core/text/encoding.hpp"
#include "core/text/lines.hpp"

namespace gridrun {
namespace {

constexpr int kGreatestWeight = 1'000'000;

Weight parse_weight(std::string_view text) {
  const std::size_t equals = std::min(text.rfind('='), text.size());
  std::string_view name = trimmed(text.substr(0, equals));
  if (name.starts_with("./")) name.remove_prefix(2);
  if (name.ends_with('/')) name.remove_suffix(1);
  const std::string_view number = trimmed(text.substr(std::min(equals + 1, text.size())));
  Weight weight{display_name(name), -1};
  const char* const end = number.data() + number.size();
  const bool is_number = std::from_chars(number.data(), end, weight.value).ptr == end;
  if (name.empty() || !is_number || !(weight.value >= 0 && weight.value <= kGreatestWeight))
    throw Failure("weight.form", gridrun::quoted(text), kGreatestWeight);
  return weight;
}

}  // namespace

std::vector<Weight> parse_weights(std::span<const std::string> texts) {
  std::map<std::string, Weight> by_name;
  for (const std::string& text : texts) {
    const Weight weight = parse_weight(text);
    if (by_name.try_emplace(without_case(weight.name), weight).first->second.value != weight.value)
      throw Failure("weight.twice", gridrun::quoted(weight.name));
  }
  std::vector<Weight> weights;
  weights.reserve(by_name.size());
  for (const auto& [name, weight] : by_name) weights.push_back(weight);
  return weights;
}

std::vector<std::string> names_of_file(std::string_view path) {
  std::vector<std::string> names{std::string(path)};
  const std::size_t last_part = path.rfind('/') + 1;
  for (const char sign : {'#', '.'}) {
    if (const std::size_t at = path.rfind(sign); at < path.size() && at > last_part)
      names.emplace_back(path = path.substr(0, at));
  }
  for (std::size_t slash = 0; (slash = path.rfind('/')) < path.size();)
    names.emplace_back(path = path.substr(0, slash));
  return names;
}

void apply_weights(std::span<const Weight> weights, std::span<const Weighed> items, const Message& expected) {
  std::map<std::string, double> values;
  for (const Weight& weight : weights) values[without_case(weight.name)] = weight.value;
  std::set<std::string> used;
  for (const Weighed& item : items.first(weights.empty() ? 0 : items.size())) {
    for (auto name = item.names.rbegin(); name != item.names.rend(); ++name) {
      const auto found = values.find(without_case(*name));
      if (found == values.end()) continue;
      *item.weight = found->second;
      used.insert(found->first);
    }
  }
  for (const Weight& weight : weights) {
    if (!used.contains(without_case(weight.name)))
      throw Failure("weight.no-such-name", gridrun::quoted(weight.name), expected);
  }
}

}  // namespace gridrun
