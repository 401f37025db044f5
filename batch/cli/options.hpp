#pragma once

// A thin wrapper of CLI11. Each file that includes CLI11 takes seconds longer to compile, and its own conversions read
// `010` as 8, `-1` as 2^64 - 1 and an empty string as 0, so every value is taken as text and converted here.

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "batch/cli/help.hpp"
#include "core/text/message.hpp"

namespace CLI {  // NOLINT(readability-identifier-naming)
class App;
}

namespace gridrun {

/// The options of one verb. What they are bound to must outlive the parsing.
class VerbOptions {
 public:
  /// Takes a value, and returns what was expected instead if it is wrong.
  using Converter = std::function<std::string(const std::string&)>;

  VerbOptions(CLI::App& app, VerbHelp& help) : app_(app), help_(help) {}

  /// The heading of the options that are added from now on.
  VerbOptions& under(const char* heading);

  VerbOptions& paths(const char* name, std::vector<std::string>& target, const char* help);
  VerbOptions& flag(const char* name, const std::function<void()>& set, const char* help);
  VerbOptions& flag(const char* name, bool& target, const char* help);

  /// A name without dashes is that of a positional argument.
  VerbOptions& value(const char* name, const std::string& kind, const Converter& convert, const char* help);
  VerbOptions& text(const char* name, const char* kind, std::string& target, const char* help);
  /// The option may be given any number of times.
  VerbOptions& texts(const char* name, const char* kind, std::vector<std::string>& target, const char* help);
  VerbOptions& whole(const char* name, int low, int high, std::optional<int>& target, const char* help);
  VerbOptions& whole(const char* name, std::uint64_t low, std::uint64_t high,
                     const std::function<void(std::uint64_t)>& set, const char* help);
  VerbOptions& whole(const char* name, int low, int high, int& target, const char* help);
  VerbOptions& decimal(const char* name, double low, double high, const std::function<void(double)>& set,
                       const char* help);
  VerbOptions& choice(const char* name, std::span<const std::string_view> names,
                      const std::function<void(std::size_t)>& set, const char* help);

  /// `Target` is an Enum, or an optional one.
  template <class Enum, class Target>
  VerbOptions& one_of(const char* name, std::span<const std::string_view> names, Target& target, const char* help) {
    return choice(name, names, [&target](std::size_t index) { target = static_cast<Enum>(index); }, help);
  }

  /// Applies to the option that was added last.
  VerbOptions& required();

  /// Adds an option to the help alone.
  VerbOptions& describe(const char* name, const std::string& kind, const char* about, bool takes_several = false);

 private:
  CLI::App& app_;
  VerbHelp& help_;
  const char* heading_ = "Other options";
};

class Parser {
 public:
  explicit Parser(const std::string& version);
  Parser(const Parser&) = delete;
  Parser& operator=(const Parser&) = delete;
  ~Parser();

  /// `chosen` is called after the options are set, if this is the verb that was given. What is returned serves until
  /// the next verb is added.
  VerbOptions verb(VerbHelp help, const std::function<void()>& chosen);

  [[nodiscard]] std::span<const VerbHelp> verbs() const { return verbs_; }
  /// Throws Failure if there is none of this name.
  [[nodiscard]] const VerbHelp& verb_called(std::string_view name) const;

  // These are for the verb that was given, once its command line has been parsed.
  [[nodiscard]] std::string chosen_verb() const;
  [[nodiscard]] bool was_given(const std::string& option) const;
  /// A warning for each option that takes one value and was given several.
  [[nodiscard]] std::vector<Message> repeated_options() const;
  /// As if it had been typed. Throws Failure for a wrong value.
  void supply(const std::string& option, const std::vector<std::string>& values);

  /// What a long option of a verb takes.
  enum class Takes : std::uint8_t { kNoSuchOption, kNothing, kValue, kPath, kValues, kPaths };
  [[nodiscard]] Takes takes(const std::string& verb, const std::string& option) const;

  /// The text of `--help` or `--version`, if that is what was asked for. Throws Failure for a wrong usage.
  std::optional<std::string> parse(int argc, const char* const* argv);

 private:
  [[nodiscard]] std::string describe_fault(const std::string& as_cli11_says) const;

  std::unique_ptr<CLI::App> app_;
  std::vector<VerbHelp> verbs_;
};

}  // namespace gridrun
