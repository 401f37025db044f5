#include "batch/course/site_files.hpp"

#include <yaml.h>

#include <memory>
#include <span>

#include "batch/system/failure.hpp"
#include "core/text/encoding.hpp"
#include "core/text/lines.hpp"
#include "core/text/names.hpp"

namespace gridrun {
namespace {

struct YamlParser : yaml_parser_t {
  explicit YamlParser(std::string_view text) : yaml_parser_t() {
    yaml_parser_initialize(this);
    yaml_parser_set_input_string(this, reinterpret_cast<const unsigned char*>(text.data()), text.size());
  }
  YamlParser(const YamlParser&) = delete;
  YamlParser& operator=(const YamlParser&) = delete;
  ~YamlParser() { yaml_parser_delete(this); }
};

class Yaml {
 public:
  Yaml(std::string_view text, std::string_view path) {
    // Loading takes the square of the depth, and of the number of anchors, so those are counted first.
    constexpr int kDeepest = 64;
    constexpr int kMostAnchors = 10'000;
    YamlParser counter(text);
    int depth = 0;
    int anchors = 0;
    for (yaml_token_t token{}; yaml_parser_scan(&counter, &token) != 0 && token.type != YAML_NO_TOKEN;
         yaml_token_delete(&token)) {
      depth += token.type == YAML_FLOW_SEQUENCE_START_TOKEN || token.type == YAML_FLOW_MAPPING_START_TOKEN ? 1 : 0;
      depth -= depth > 0 && (token.type == YAML_FLOW_SEQUENCE_END_TOKEN || token.type == YAML_FLOW_MAPPING_END_TOKEN)
                   ? 1
                   : 0;
      anchors += token.type == YAML_ANCHOR_TOKEN ? 1 : 0;
      if (depth <= kDeepest && anchors <= kMostAnchors) continue;
      const int line = static_cast<int>(token.start_mark.line) + 1;
      yaml_token_delete(&token);
      throw Failure(
          at_line(path, line, message("site.bad-index", message("site.index-too-complex", kDeepest, kMostAnchors))));
    }
    YamlParser parser(text);
    if (yaml_parser_load(&parser, &document_) != 0) return;
    throw Failure(at_line(path, static_cast<int>(parser.problem_mark.line) + 1,
                          message("site.bad-index", parser.problem != nullptr ? parser.problem : "")));
  }
  Yaml(const Yaml&) = delete;
  Yaml& operator=(const Yaml&) = delete;
  ~Yaml() { yaml_document_delete(&document_); }

  // A node is known by its number. One of another type than is asked for gives nothing.
  static constexpr int kRoot = 1;

  std::string text(int node) {
    const yaml_node_t* const found = get(node, YAML_SCALAR_NODE);
    return found != nullptr ? display_name(reinterpret_cast<const char*>(found->data.scalar.value)) : "";
  }

  std::span<const int> items(int node) {
    const yaml_node_t* const found = get(node, YAML_SEQUENCE_NODE);
    if (found == nullptr) return {};
    return {found->data.sequence.items.start, found->data.sequence.items.top};
  }

  std::span<const yaml_node_pair_t> pairs(int node) {
    const yaml_node_t* const found = get(node, YAML_MAPPING_NODE);
    if (found == nullptr) return {};
    return {found->data.mapping.pairs.start, found->data.mapping.pairs.top};
  }

  int at(int node, std::string_view key) {
    for (const yaml_node_pair_t& pair : pairs(node)) {
      if (text(pair.key) == key) return pair.value;
    }
    return 0;
  }

 private:
  const yaml_node_t* get(int node, yaml_node_type_t type) {
    const yaml_node_t* const found = yaml_document_get_node(&document_, node);
    return found != nullptr && found->type == type ? found : nullptr;
  }

  yaml_document_t document_{};
};

}  // namespace

Receipt read_receipt(const File& file) {
  ReadBuffer buffer;
  const std::string text = FileText(read_start(file, buffer).bytes).utf8();
  Receipt receipt;
  bool in_text_box = false;
  for (LineCursor cursor(text); !cursor.at_end();) {
    std::string_view line = trimmed(cursor.take().whole());
    const std::size_t bracket = line.rfind(" (");
    if (line.starts_with("Name: ") && receipt.name.empty() && bracket > 6 && bracket < line.size()) {
      receipt.name = line.substr(6, bracket - 6);
      receipt.user = line.substr(0, line.rfind(')')).substr(bracket + 2);
    }
    if (line.starts_with("Comments:") || line.starts_with("Files:")) in_text_box = false;
    if (constexpr std::string_view kTitle = "Submission Field:"; line.starts_with(kTitle)) {
      in_text_box = true;
      line.remove_prefix(kTitle.size());
    }
    if (in_text_box && !line.empty() && !trimmed(line).starts_with("There is no ")) receipt.has_text = true;
  }
  return receipt;
}

std::map<std::string, std::vector<Member>, std::less<>> read_gradescope_index(const File& file) {
  ReadBuffer buffer;
  const Content content = read_whole(file, buffer);
  if (!content.fault.empty()) throw Failure(at_path(file.path, content.fault));
  std::string text = FileText(content.bytes).utf8();
  // An export has these ends of a document between its entries.
  for (std::size_t at = text.find("\n..."); at != std::string::npos; at = text.find("\n...", at)) text[++at] = '#';

  Yaml yaml(text, file.path);
  std::map<std::string, std::vector<Member>, std::less<>> folders;
  for (const yaml_node_pair_t& folder : yaml.pairs(Yaml::kRoot)) {
    for (const int person : yaml.items(yaml.at(folder.value, ":submitters"))) {
      const std::string number = yaml.text(yaml.at(person, ":sid"));
      folders[yaml.text(folder.key)].push_back(
          {yaml.text(yaml.at(person, ":name")), number.empty() ? yaml.text(yaml.at(person, ":email")) : number});
    }
  }
  return folders;
}

}  // namespace gridrun
