#include "batch/run/files/display_names.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "core/text/encoding.hpp"
#include "core/text/names.hpp"

namespace gridrun {
namespace {

/// One folder's content. A part that is a folder keeps its closing `/`.
struct Node {
  std::map<std::string_view, Node> children;
  std::vector<std::size_t> listed_at;
};

std::string numbered(std::string_view part, int number) {
  const std::string_view ending = part.ends_with('/') ? "/" : extension_of(part);
  return fmt::format("{} ({}){}", part.substr(0, part.size() - ending.size()), number, ending);
}

/// `cp949` says that a folder above had a name in that encoding.
void name_children(const Node& folder, const std::string& prefix, bool cp949, std::vector<std::string>& names) {
  // Some short names in CP949 are valid UTF-8 too, and only their siblings tell.
  for (const auto& [part, child] : folder.children) cp949 = cp949 || (!is_utf8(part) && !hangul_of_cp949(part).empty());
  const auto shown_name = [&](std::string_view part) {
    const std::string hangul = cp949 && !is_ascii(part) ? hangul_of_cp949(part) : "";
    return hangul.empty() ? display_name(part) : hangul;
  };
  // Those that need no conversion have the first claim on their own names.
  std::set<std::string, std::less<>> taken;
  for (const auto& [part, child] : folder.children) {
    if (shown_name(part) == part) taken.emplace(part);
  }
  for (const auto& [part, child] : folder.children) {
    const std::string shown = shown_name(part);
    int number = 1;
    const auto fresh_name = [&] {
      std::string name = shown;
      while (!taken.insert(name).second) name = numbered(shown, ++number);
      return name;
    };
    const std::string name = prefix + (shown == part ? shown : fresh_name());
    for (const std::size_t position : child.listed_at) {
      const bool first = part.ends_with('/') || position == child.listed_at.front();
      names[position] = first ? name : prefix + fresh_name();
    }
    name_children(child, name, cp949, names);
  }
}

std::string_view take_part(std::string_view& path) {
  const std::string_view part = path.substr(0, std::min(path.find('/'), path.size() - 1) + 1);
  path.remove_prefix(part.size());
  return part;
}

}  // namespace

std::vector<std::string> distinct_display_names(std::span<const std::string_view> paths) {
  Node top;
  for (std::size_t position = 0; position < paths.size(); ++position) {
    Node* node = &top;
    for (std::string_view rest = paths[position]; !rest.empty();) node = &node->children[take_part(rest)];
    node->listed_at.push_back(position);
  }
  std::vector<std::string> names(paths.size());
  name_children(top, "", /*cp949=*/false, names);
  return names;
}

}  // namespace gridrun
