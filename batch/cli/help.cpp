#include "batch/cli/help.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "core/text/lines.hpp"
#include "core/text/names.hpp"
#include "core/text/table.hpp"

namespace gridrun {
namespace {

constexpr std::size_t kHelpWidth = 80;

constexpr std::string_view kAbout =
    "gridrun answers and grades thousands of inputs at once, for the grid puzzles Rudolph's Rebellion (rudolph) and "
    "Adult Shark (shark), or for a problem of your own.";
constexpr std::string_view kWhichVerb =
    "run names each answer, and solve prints it bare. check grades inputs, and grade grades programs.";
constexpr std::string_view kStatuses =
    "0 if all is well; 1 if something was invalid or wrong; 2 if the job could not be done.";

using Term = std::pair<std::string, std::string>;  // and what it means

std::vector<Term> main_uses() {
  return {{"gridrun check class/", "Grade a folder of submitted inputs"},
          {"gridrun run inputs/ --stats", "Profile: say where the time of a run goes"},
          {"gridrun bench", "Compare data layouts, and time the hot paths"}};
}

std::string paragraph(std::string_view text, std::size_t indent = 0) {
  std::vector<std::string> words;
  for (; !text.empty(); text.remove_prefix(std::min(words.back().size() + 1, text.size())))
    words.emplace_back(text.substr(0, text.find(' ')));
  return wrapped(words, indent, kHelpWidth) + '\n';
}

/// A term that is too long for its column has a line to itself.
std::string term_list(std::string_view heading, const std::vector<Term>& terms, std::size_t column) {
  std::string text = fmt::format("\n{}:\n", heading);
  for (const auto& [term, meaning] : terms) {
    text += term.size() + 4 > column ? fmt::format("  {}\n{:{}}", term, "", column)
                                     : fmt::format("  {:{}}", term, column - 2);
    text += paragraph(meaning, column);
  }
  return text;
}

std::string label_of(const OptionHelp& option) {
  if (option.is_positional()) return option.names + (option.takes_several ? "..." : "");
  const std::string short_name = option.names.substr(0, option.names.rfind(',') + 1);
  return joined({short_name, option.long_name(), option.kind}, " ");
}

std::string usage_of(const VerbHelp& verb) {
  std::string usage = "gridrun " + verb.name;
  for (const OptionHelp& option : verb.options) {
    if (option.is_required) usage += ' ' + label_of(option);
    if (option.is_positional() && !option.is_required) usage += " [" + label_of(option) + ']';
  }
  return usage + (std::ranges::all_of(verb.options, &OptionHelp::is_positional) ? "" : " [OPTIONS]");
}

/// The arguments, the common options, and then the others under their headings.
std::vector<std::pair<std::string, std::vector<Term>>> sections_of(const VerbHelp& verb) {
  std::vector<std::pair<std::string, std::vector<Term>>> sections{{"Arguments", {}}, {"Common options", {}}};
  for (const OptionHelp& option : verb.options) {
    std::string heading = is_one_of(option.long_name(), verb.common) ? "Common options" : option.heading;
    if (option.is_positional()) heading = "Arguments";
    auto section = std::ranges::find(sections, heading, &decltype(sections)::value_type::first);
    if (section == sections.end()) section = sections.insert(section, {heading, {}});
    const bool has_choices = option.is_positional() && option.kind.find('|') != std::string::npos;
    section->second.emplace_back(label_of(option), option.about + (has_choices ? ": " + option.kind : ""));
  }
  std::erase_if(sections, [](const auto& section) { return section.second.empty(); });
  return sections;
}

std::string as_roff(std::string_view text) {
  std::string escaped = "\\&";  // so that a first dot starts no request
  for (const char letter : text) escaped += letter == '-' ? "\\-" : letter == '\\' ? "\\e" : std::string(1, letter);
  return escaped;
}

std::string roff_terms(const std::vector<Term>& terms) {
  std::string text;
  for (const auto& [term, meaning] : terms)
    text += fmt::format(".TP\n\\fB{}\\fR\n{}\n", as_roff(term), as_roff(meaning));
  return text;
}

/// What may be typed as the option's value, with spaces between; or empty.
std::string choices_of(const OptionHelp& option) {
  std::string choices = option.kind.find('|') == std::string::npos ? "" : option.kind;
  std::ranges::replace(choices, '|', ' ');
  return choices;
}

/// The branches of bash's `case` on `VERB:PREVIOUS_WORD`.
std::string completion_of(const VerbHelp& verb) {
  std::string branches;
  std::vector<std::string> names{"--help"};
  std::string first_words;
  for (const OptionHelp& option : verb.options) {
    if (option.is_positional()) {
      first_words = choices_of(option);
      continue;
    }
    names.push_back(option.long_name());
    if (!option.kind.empty())
      branches += fmt::format("    {}:{}) words='{}' ;;\n", verb.name, option.long_name(), choices_of(option));
  }
  return branches + fmt::format("    {}:*) words='{}' options='{}' ;;\n", verb.name, first_words, joined(names, " "));
}

/// Letters that are added, dropped, changed, or swapped with the next.
std::size_t edits_between(std::string_view one, std::string_view other) {
  std::vector<std::vector<std::size_t>> edits(one.size() + 1, std::vector<std::size_t>(other.size() + 1));
  for (std::size_t i = 0; i <= one.size(); ++i) {
    for (std::size_t j = 0; j <= other.size(); ++j) {
      if (i == 0 || j == 0) {
        edits[i][j] = i + j;
        continue;
      }
      edits[i][j] = std::min(
          {edits[i - 1][j] + 1, edits[i][j - 1] + 1, edits[i - 1][j - 1] + (one[i - 1] == other[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && one[i - 1] == other[j - 2] && one[i - 2] == other[j - 1])
        edits[i][j] = std::min(edits[i][j], edits[i - 2][j - 2] + 1);
    }
  }
  return edits.back().back();
}

}  // namespace

std::string top_help(std::span<const VerbHelp> verbs) {
  std::vector<Term> summaries;
  for (const VerbHelp& verb : verbs) summaries.emplace_back(verb.name, verb.summary);
  return paragraph(kAbout) + "\nUsage: gridrun VERB [OPTIONS]\n" + term_list("Main uses", main_uses(), 32) +
         term_list("Verbs", summaries, 12) + '\n' + paragraph(kWhichVerb) + '\n' +
         paragraph("`gridrun help VERB` lists a verb's options, and `gridrun --version` prints the version.") +
         paragraph(fmt::format("Exit status: {}", kStatuses));
}

std::string verb_help(const VerbHelp& verb) {
  std::string text =
      fmt::format("{}\nUsage: {}\n\nExample:\n  {}\n", paragraph(verb.summary), usage_of(verb), verb.example);
  for (const auto& [heading, terms] : sections_of(verb)) text += term_list(heading, terms, 26);
  return text + "\n-h or --help prints this, and --version the version.\n";
}

std::string man_page(std::span<const VerbHelp> verbs, std::string_view version) {
  std::string text = fmt::format(
      ".TH GRIDRUN 1 \"\" \"{}\" \"User Commands\"\n.nh\n.ad l\n.SH NAME\ngridrun \\- answer and grade many inputs at "
      "once\n"
      ".SH SYNOPSIS\n.B gridrun\nVERB [OPTIONS]\n.SH DESCRIPTION\n{}\n{}.PP\n{}\n",
      version, as_roff(kAbout), roff_terms(main_uses()), as_roff(kWhichVerb));
  for (const VerbHelp& verb : verbs) {
    text += fmt::format(".SH \"gridrun {}\"\n\\fB{}\\fR\n.PP\n{}. For example:\n.IP\n{}\n", verb.name,
                        as_roff(usage_of(verb)), as_roff(verb.summary), as_roff(verb.example));
    for (const auto& [heading, terms] : sections_of(verb))
      text += fmt::format(".SS \"{}\"\n{}", heading, roff_terms(terms));
  }
  return text + fmt::format(".SH \"EXIT STATUS\"\n{}\n.SH FILES\n{}", kStatuses,
                            roff_terms({{"/usr/share/doc/gridrun/", "The manual, which starts at README.md"},
                                        {"/usr/share/gridrun/", "Samples to try"}}));
}

std::string bash_completion(std::span<const VerbHelp> verbs) {
  std::vector<std::string> names;
  std::string branches;
  for (const VerbHelp& verb : verbs) {
    names.push_back(verb.name);
    branches += completion_of(verb);
  }
  return fmt::format(
      R"bash(# Completion for gridrun, from `gridrun help --completion`. Where it offers no word, bash offers files.
_gridrun() {{
  local word=${{COMP_WORDS[COMP_CWORD]}} previous=${{COMP_WORDS[COMP_CWORD - 1]}} words='' options=''
  # bash splits --option=value into three words.
  [[ $previous != = ]] || previous=${{COMP_WORDS[COMP_CWORD - 2]}}
  [[ $word != = ]] || word=''
  case ${{COMP_WORDS[1]}}:$previous in
    help:help) words='{0}' options='--man --completion' ;;
{1}  esac
  ((COMP_CWORD > 1)) || words='{0}' options='--help --version'
  [[ $word != -* ]] || words=$options
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
}}
complete -o default -F _gridrun gridrun
)bash",
      joined(names, " "), branches);
}

std::string suggestion_for(std::string_view typed, const std::vector<std::string>& names) {
  constexpr std::size_t kLongestTyped = 40;
  const std::string word = lower_case(typed.substr(0, kLongestTyped));
  const std::size_t letters = word.size() - std::min(word.find_first_not_of('-'), word.size());
  std::map<std::size_t, std::vector<std::string>> by_edits;
  for (const std::string& name : names) {
    const bool is_its_start = letters >= 3 && (name.starts_with(word) || word.starts_with(name));
    by_edits[is_its_start ? 1 : edits_between(word, name)].push_back(name);
  }
  if (by_edits.empty() || by_edits.begin()->first > (letters < 5 ? 1U : 2U)) return "";
  return fmt::format("; did you mean {}?", joined(by_edits.begin()->second, " or "));
}

}  // namespace gridrun
