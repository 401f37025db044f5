#pragma once

#include <yaml.h>

#include <span>
#include <string>

#include "batch/system/failure.hpp"
#include "core/text/encoding.hpp"

namespace gridrun {

struct YamlParser : yaml_parser_t {
  explicit YamlParser(std::string_view text) : yaml_parser_t() {
    yaml_parser_initialize(this);
    yaml_parser_set_input_string(this, reinterpret_cast<const unsigned char*>(text.data()), text.size());
  }
  YamlParser(const YamlParser&) = delete;
  YamlParser& operator=(const YamlParser&) = delete;
  ~YamlParser() { yaml_parser_delete(this); }
};

/// A document, which is loaded whole.
class Yaml {
 public:
  /// Throws Failure, with the message `fault` for its cause.
  Yaml(std::string_view text, std::string_view path, const char* fault) {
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
      throw Failure(at_line(path, line, message(fault, message("site.index-too-complex", kDeepest, kMostAnchors))));
    }
    YamlParser parser(text);
    if (yaml_parser_load(&parser, &document_) != 0) return;
    throw Failure(at_line(path, static_cast<int>(parser.problem_mark.line) + 1,
                          message(fault, parser.problem != nullptr ? parser.problem : "")));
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

}  // namespace gridrun
