#pragma once

// The help, the man page, bash's completion and the suggestions, which are all made from one table of options.

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace gridrun {

struct OptionHelp {
  std::string names;  // such as `-q,--quiet`; one without dashes is a positional argument's
  std::string kind;   // of its value, such as `FILE` or `text|csv`; empty for a flag
  std::string about;
  std::string heading;
  bool is_required = false;
  bool takes_several = false;

  [[nodiscard]] bool is_positional() const { return !names.starts_with('-'); }
  [[nodiscard]] std::string long_name() const { return names.substr(names.rfind(',') + 1); }
};

struct VerbHelp {
  std::string name;
  std::string summary;
  std::string example;
  std::string common;  // the long names of the options that come first, with spaces between them
  std::vector<OptionHelp> options;
};

std::string top_help(std::span<const VerbHelp> verbs);
std::string verb_help(const VerbHelp& verb);
std::string man_page(std::span<const VerbHelp> verbs, std::string_view version);
std::string bash_completion(std::span<const VerbHelp> verbs);

/// "; did you mean NAME?", for the names that are nearest to what was typed; or empty, if none is near.
std::string suggestion_for(std::string_view typed, const std::vector<std::string>& names);

}  // namespace gridrun
