#include "batch/cli/options.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>
#include <charconv>

#include "batch/system/failure.hpp"
#include "core/text/encoding.hpp"
#include "core/text/names.hpp"

namespace gridrun {
namespace {

template <class Number>
VerbOptions::Converter number_between(Number low, Number high, const std::function<void(Number)>& set,
                                      const char* noun) {
  return [=](const std::string& text) -> std::string {
    Number value{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc() || end != text.data() + text.size() || !(value >= low && value <= high)) {
      return fmt::format("{} from {} to {}", noun, low, high);
    }
    set(value);
    return "";
  };
}

}  // namespace

VerbOptions& VerbOptions::paths(const char* name, std::vector<std::string>& target, const char* help) {
  const auto keep = [&target](const CLI::results_t& given) {
    target = given;
    return true;
  };
  app_.add_option(name, keep)
      ->expected(1, -1)
      ->allow_extra_args()
      ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
  describe(name, "", help, /*takes_several=*/true);
  return required();
}

VerbOptions& VerbOptions::flag(const char* name, const std::function<void()>& set, const char* help) {
  app_.add_flag_callback(name, set);
  return describe(name, "", help);
}

VerbOptions& VerbOptions::flag(const char* name, bool& target, const char* help) {
  return flag(name, [&target] { target = true; }, help);
}

VerbOptions& VerbOptions::value(const char* name, const std::string& kind, const Converter& convert, const char* help) {
  const auto take = [=](const CLI::results_t& given) {
    const std::string expected = convert(given.back());
    if (!expected.empty()) throw CLI::ValidationError(name, fmt::format("\"{}\"; expected {}", given.back(), expected));
    return true;
  };
  CLI::Option* const option = app_.add_option(name, take)->type_name(kind);
  if (name[0] == '-') option->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
  return describe(name, kind, help);
}

VerbOptions& VerbOptions::text(const char* name, const char* kind, std::string& target, const char* help) {
  const auto keep = [&target](const std::string& given) -> std::string {
    target = given;
    return given.empty() ? "a value" : "";
  };
  return value(name, kind, keep, help);
}

VerbOptions& VerbOptions::whole(const char* name, std::uint64_t low, std::uint64_t high,
                                const std::function<void(std::uint64_t)>& set, const char* help) {
  return value(name, "N", number_between(low, high, set, "a whole number"), help);
}

VerbOptions& VerbOptions::whole(const char* name, int low, int high, int& target, const char* help) {
  return whole(name, low, high, [&target](std::uint64_t given) { target = static_cast<int>(given); }, help);
}

VerbOptions& VerbOptions::whole(const char* name, int low, int high, std::optional<int>& target, const char* help) {
  return whole(name, low, high, [&target](std::uint64_t given) { target = static_cast<int>(given); }, help);
}

VerbOptions& VerbOptions::texts(const char* name, const char* kind, std::vector<std::string>& target,
                                const char* help) {
  const auto keep = [&target](const CLI::results_t& given) {
    target = given;
    return true;
  };
  app_.add_option(name, keep)->type_name(kind)->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
  return describe(name, kind, help);
}

VerbOptions& VerbOptions::decimal(const char* name, double low, double high, const std::function<void(double)>& set,
                                  const char* help) {
  return value(name, "X", number_between(low, high, set, "a number"), help);
}

VerbOptions& VerbOptions::choice(const char* name, std::span<const std::string_view> names,
                                 const std::function<void(std::size_t)>& set, const char* help) {
  const auto pick = [=](const std::string& given) -> std::string {
    const auto found = std::ranges::find(names, lower_case(given));
    if (found == names.end()) return fmt::format("one of {}", fmt::join(names, ", "));
    set(found - names.begin());
    return "";
  };
  return value(name, fmt::format("{}", fmt::join(names, "|")), pick, help);
}

VerbOptions& VerbOptions::required() {
  app_.get_options().back()->required();
  help_.options.back().is_required = true;
  return *this;
}

VerbOptions& VerbOptions::under(const char* heading) {
  heading_ = heading;
  return *this;
}

VerbOptions& VerbOptions::describe(const char* name, const std::string& kind, const char* about, bool takes_several) {
  help_.options.push_back(
      {.names = name, .kind = kind, .about = about, .heading = heading_, .takes_several = takes_several});
  return *this;
}

Parser::Parser(const std::string& version) : app_(std::make_unique<CLI::App>("", "gridrun")) {
  app_->set_version_flag("--version", version);
  app_->require_subcommand(0, 1);
}

Parser::~Parser() = default;

VerbOptions Parser::verb(VerbHelp help, const std::function<void()>& chosen) {
  CLI::App* const verb = app_->add_subcommand(help.name);
  verb->callback(chosen)->set_version_flag("--version", app_->version());
  return {*verb, verbs_.emplace_back(std::move(help))};
}

const VerbHelp& Parser::verb_called(std::string_view name) const {
  std::vector<std::string> names;
  for (const VerbHelp& verb : verbs_) {
    if (verb.name == name) return verb;
    names.push_back(verb.name);
  }
  throw Failure(
      literal(fmt::format("there is no verb {}{} (see gridrun --help)", to_utf8(name), suggestion_for(name, names))));
}

std::string Parser::chosen_verb() const { return app_->get_subcommands().front()->get_name(); }

bool Parser::was_given(const std::string& option) const { return app_->get_subcommands().front()->count(option) > 0; }

std::vector<Message> Parser::repeated_options() const {
  std::vector<Message> warnings;
  for (const CLI::App* verb : app_->get_subcommands()) {
    for (const CLI::Option* option : verb->get_options()) {
      const CLI::results_t& given = option->results();
      if (option->get_multi_option_policy() == CLI::MultiOptionPolicy::TakeLast && !given.empty() &&
          std::ranges::count(given, given.back()) < std::ssize(given))
        warnings.push_back(message("usage.repeated", option->get_name(), to_utf8(given.back())));
    }
  }
  return warnings;
}

void Parser::supply(const std::string& option, const std::vector<std::string>& values) {
  CLI::Option* const own = app_->get_subcommands().front()->get_option(option);
  try {
    own->add_result(values)->run_callback();
  } catch (const CLI::ParseError& error) {
    throw Failure(literal(to_utf8(error.what())));
  }
}

Parser::Takes Parser::takes(const std::string& verb, const std::string& option) const {
  const CLI::Option* const own = app_->get_subcommand(verb)->get_option_no_throw(option);
  if (own == nullptr || own->get_expected_max() == 0) return own == nullptr ? Takes::kNoSuchOption : Takes::kNothing;
  const std::string kind = own->get_type_name();
  const bool is_path = kind == "FILE" || kind == "DIR" || kind == "PATH";
  if (own->get_multi_option_policy() == CLI::MultiOptionPolicy::TakeAll)
    return is_path ? Takes::kPaths : Takes::kValues;
  return is_path ? Takes::kPath : Takes::kValue;
}

/// A mistyped option comes first, since whatever else CLI11 has found may follow from it.
std::string Parser::describe_fault(const std::string& as_cli11_says) const {
  if (app_->get_subcommands().empty()) return as_cli11_says + " (see gridrun --help)";
  const VerbHelp& verb = verb_called(chosen_verb());
  std::vector<std::string> names{"--help"};
  for (const OptionHelp& option : verb.options) {
    if (!option.is_positional()) names.push_back(option.long_name());
  }
  std::string fault = as_cli11_says;
  for (const std::string& word : app_->remaining(/*recurse=*/true)) {
    const std::string name = word.substr(0, word.find('='));
    if (!name.starts_with("--") || name == "--" || std::ranges::count(names, name) > 0) continue;
    fault = fmt::format("{} has no option {}{}", verb.name, name, suggestion_for(name, names));
    break;
  }
  return fmt::format("{} (see gridrun help {})", fault, verb.name);
}

std::optional<std::string> Parser::parse(int argc, const char* const* argv) {
  if (argc < 2) throw Failure(literal("no verb; expected one such as run or check (see gridrun --help)"));
  const VerbHelp* const verb = argv[1][0] == '-' ? nullptr : &verb_called(argv[1]);
  try {
    app_->parse(argc, argv);
  } catch (const CLI::CallForVersion&) {
    return app_->version() + '\n';
  } catch (const CLI::Success&) {
    return verb != nullptr ? verb_help(*verb) : top_help(verbs_);
  } catch (const CLI::ParseError& error) {
    throw Failure(literal(to_utf8(describe_fault(error.what()))));
  }
  if (app_->get_subcommands().empty()) return parse(1, argv);
  return std::nullopt;
}

}  // namespace gridrun
