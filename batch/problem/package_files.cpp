#include "batch/problem/package_files.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>
#include <set>

#include "batch/course/roster/roster.hpp"
#include "batch/course/sources/attempts.hpp"
#include "batch/course/yaml.hpp"
#include "batch/problem/default_validator.hpp"
#include "batch/programs/folder.hpp"
#include "batch/run/files/read_file.hpp"
#include "core/text/lines.hpp"
#include "core/text/names.hpp"

namespace gridrun {
namespace {

std::vector<std::string> split_words(std::string_view text) {
  std::vector<std::string> words;
  while (!(text = trimmed(text)).empty())
    text.remove_prefix(words.emplace_back(text.substr(0, text.find_first_of(kSpace))).size());
  return words;
}

/// The older version has one string where the newer has a list.
std::vector<std::string> words_at(Yaml& yaml, int node) {
  std::vector<std::string> words = split_words(yaml.text(node));
  for (const int item : yaml.items(node)) words.push_back(yaml.text(item));
  return words;
}

/// A validator's own `build` and `run` scripts.
const Toolchain& script_toolchain(bool has_build) {
  static const Toolchain ready{.name = "script", .run = {"{dir}/run"}, .forks = true};
  static const Toolchain built{.name = "script", .build = {"sh", "-c", "./build"}, .run = ready.run, .forks = true};
  return has_build ? built : ready;
}

class PackageReader {
 public:
  PackageReader(PackageFiles& package, const Toolchains& toolchains) : package_(package), toolchains_(toolchains) {}

  void read() {
    if (!find_top()) return;
    read_problem_yaml();
    read_domjudge_time_limit();
    for (const auto& [name, file] : files_) {
      if (name.starts_with("include/")) refuse(name, "include/");
      if (const std::size_t at = name.find(".files/"); name.starts_with("data/") && at != std::string::npos)
        refuse(name.substr(0, at + 6), ".files");
    }
    read_programs();
    read_tests();
  }

 private:
  [[noreturn]] void fail(const std::string& name, const Message& cause) const {
    throw Failure(at_path(package_.home + name, cause));
  }
  [[noreturn]] void refuse(const std::string& name, std::string_view what) const {
    fail(name, message("package.not-supported", what));
  }

  [[nodiscard]] const File* find(const std::string& name) const {
    return files_.contains(name) ? files_.at(name) : nullptr;
  }
  [[nodiscard]] bool has_folder(const std::string& folder) const {
    const auto first = files_.lower_bound(folder);
    return first != files_.end() && first->first.starts_with(folder);
  }

  /// An archive often has one folder around everything. Returns false for a plain folder of tests.
  bool find_top() {
    const Root& root = package_.listing.roots().front();
    std::set<std::string_view> tops;
    for (const File& file : package_.listing.files()) {
      if (file.kind == File::Kind::kBrokenFolder) throw Failure(at_path(file.path, *file.fault));
      const std::string path = '/' + std::string(file.below);
      for (const char* sign : {"/problem.yaml", "/data/secret/", "/data/sample/", "/submissions/accepted/",
                               "/input_validators/", "/output_validator/"}) {
        if (const std::size_t at = path.find(sign); at != std::string::npos) tops.insert(file.below.substr(0, at));
      }
    }
    const std::string_view top = tops.empty() ? "" : *tops.begin();
    package_.home = root.home + std::string(top);
    package_.name = package_.short_name = display_name(top.empty() ? root.title : last_part(unclosed(top)));
    package_.is_plain = tops.empty();
    for (const std::string_view other : tops) {
      if (!other.starts_with(top)) throw Failure(at_path(root.home, message("package.several", top, other)));
    }
    for (const File& file : package_.listing.files()) {
      if (!file.only_listed() && file.below.starts_with(top))
        files_[std::string(file.below.substr(top.size()))] = &file;
    }
    return !package_.is_plain;
  }

  [[nodiscard]] Yaml load(const std::string& name) const {
    return {find(name) != nullptr ? FileText(read_package_file(*find(name))).utf8() : "", package_.home + name,
            "package.bad-yaml"};
  }

  [[nodiscard]] std::optional<double> limit_in(const std::string& name, std::string_view key,
                                               std::string_view text) const {
    constexpr double kLargest = 1 << 20;
    if (text.empty()) return std::nullopt;
    const std::optional<double> value = decimal_in(trimmed(text));
    if (!(value > 0 && value <= kLargest)) fail(name, message("package.bad-limit", key, gridrun::quoted(text)));
    return value;
  }

  void read_problem_yaml() {
    const std::string name = "problem.yaml";
    Yaml yaml = load(name);
    const auto top = [&](std::string_view key) { return yaml.at(Yaml::kRoot, key); };
    const std::string version = yaml.text(top("problem_format_version"));
    const bool is_legacy = version.empty() || version.starts_with("legacy");

    // It may be a map by language.
    const int names = top("name");
    for (const int node : {yaml.pairs(names).empty() ? names : yaml.pairs(names).front().value, yaml.at(names, "en")}) {
      if (!yaml.text(node).empty()) package_.name = yaml.text(node);
    }
    for (const std::string& type : words_at(yaml, top("type"))) {
      if (type == "scoring") package_.notes.push_back(message("package.scoring"));
      if (type != "scoring" && type != "pass-fail") refuse(name, type);
    }
    for (const std::string& validation : words_at(yaml, top("validation"))) {
      if (validation != "default" && validation != "custom") refuse(name, "validation: " + validation);
      needs_validator_ |= validation == "custom";
    }
    uses_old_validators_ = needs_validator_ || (!is_legacy && top("validation") == 0);
    if (!yaml.pairs(top("constants")).empty()) refuse(name, "constants");
    common_arguments_ = words_at(yaml, top("validator_flags"));

    const auto limit = [&](int map, const char* key) { return limit_in(name, key, yaml.text(yaml.at(map, key))); };
    const int limits = top("limits");
    package_.seconds = limit(limits, "time_limit");
    package_.time_multiplier =
        limit(limits, "time_multiplier")
            .value_or(limit(yaml.at(limits, "time_multipliers"), "ac_to_time_limit").value_or(is_legacy ? 5 : 2));
    package_.memory_mib = static_cast<int>(limit(limits, "memory").value_or(2048));
    if (const std::optional<double> output = limit(limits, "output"))
      package_.output_mib = static_cast<int>(std::ceil(*output));
  }

  void read_domjudge_time_limit() {
    if (const File* const file = find(".timelimit"); file != nullptr && !package_.seconds)
      package_.seconds = limit_in(".timelimit", "time_limit", FileText(read_package_file(*file)).utf8());
    const File* const file = find("domjudge-problem.ini");
    const std::string settings = file != nullptr ? FileText(read_package_file(*file)).utf8() : "";
    for (LineCursor cursor(settings); !cursor.at_end() && !package_.seconds;) {
      std::string line(cursor.take().whole());
      std::erase_if(line, [](char c) { return c == ' ' || c == '"' || c == '\''; });
      if (line.starts_with("timelimit="))
        package_.seconds = limit_in("domjudge-problem.ini", "timelimit", line.substr(line.find('=') + 1));
    }
  }

  /// The program that is the file or the folder `name`. A lone source may include the headers beside it.
  [[nodiscard]] Attempt program_at(const std::string& name) const {
    const bool is_folder = find(name) == nullptr;
    const std::string folder = is_folder ? name + '/' : std::string(folder_of(name));
    std::vector<SubmittedFile> sources;
    Files all;
    for (auto each = files_.lower_bound(folder); each != files_.end() && each->first.starts_with(folder); ++each) {
      const auto& [path, file] = *each;
      const std::string_view own_name = std::string_view(path).substr(folder.size());
      if (is_folder || path == name || is_header(path)) sources.push_back({{file, own_name}});
      if (is_folder) all[std::string(own_name)] = read_package_file(*file);
    }
    Attempt attempt{
        .toolchain = all.contains("run") || all.contains("build") ? &script_toolchain(all.contains("build")) : nullptr,
        .sources = {"run"}};
    if (attempt.toolchain == nullptr) {
      std::vector<Attempt> attempts = find_attempts(sources, toolchains_, {}).attempts;
      if (!attempts.empty()) attempt = std::move(attempts.back());
    }
    // Its other files may be data that it reads.
    attempt.files.merge(all);
    attempt.file = name;
    return attempt;
  }

  static bool is_header(std::string_view name) { return is_one_of(extension_of(name), ".h .hpp .hh"); }

  void add_programs(const std::string& folder, std::vector<Attempt>& programs) const {
    for (auto each = files_.lower_bound(folder); each != files_.end() && each->first.starts_with(folder); ++each) {
      const std::string name = folder + std::string(first_part(each->first.substr(folder.size())));
      const bool is_known = !programs.empty() && programs.back().file == name;
      if (!is_known && !is_header(name) && !is_one_of(extension_of(name), ".md .txt .yaml"))
        programs.push_back(program_at(name));
    }
  }

  void read_programs() {
    for (const char* folder : {"input_validators/", "input_format_validators/"})
      add_programs(folder, package_.input_validators);
    if (has_folder("output_validator/")) {
      package_.output_validators.push_back(program_at("output_validator"));
    } else if (uses_old_validators_) {
      add_programs("output_validators/", package_.output_validators);
    } else if (has_folder("output_validators/")) {
      package_.notes.push_back(message("package.validators-unused"));
    }
    if (needs_validator_ && package_.output_validators.empty())
      fail("problem.yaml", message("package.no-output-validator"));
    add_programs("submissions/accepted/", package_.accepted);
    for (const std::string kind : {"brute_force", "rejected", "run_time_error", "time_limit_exceeded", "wrong_answer"})
      add_programs("submissions/" + kind + '/', package_.wrong);
  }

  /// What the file says takes the place of what was inherited.
  void apply_settings(const std::string& name, ValidatorArguments& arguments) const {
    if (find(name) == nullptr) return;
    Yaml yaml = load(name);
    if (!words_at(yaml, yaml.at(Yaml::kRoot, "args")).empty()) refuse(name, "args");
    for (const auto& [key, value] : yaml.pairs(Yaml::kRoot)) {
      if (is_one_of(yaml.text(key), "output_validator_flags output_validator_args")) {
        arguments.output = common_arguments_;
        std::ranges::move(words_at(yaml, value), std::back_inserter(arguments.output));
        require_known(name, arguments.output);
      } else if (is_one_of(yaml.text(key), "input_validator_flags input_validator_args")) {
        arguments.input = {{"", words_at(yaml, value)}};
        for (const auto& [validator, words] : yaml.pairs(value))
          arguments.input[yaml.text(validator)] = words_at(yaml, words);
        // The older version names one validator, and then its flags.
        if (yaml.at(value, "flags") != 0)
          arguments.input[yaml.text(yaml.at(value, "name"))] = words_at(yaml, yaml.at(value, "flags"));
      }
    }
  }

  void require_known(const std::string& name, std::span<const std::string> arguments) const {
    try {
      if (package_.output_validators.empty()) static_cast<void>(DefaultValidator(arguments));
    } catch (const Failure& failure) {
      fail(name, failure.cause());
    }
  }

  const ValidatorArguments& arguments_in(const std::string& folder) {
    if (by_folder_.contains(folder)) return by_folder_[folder];
    ValidatorArguments arguments =
        folder.empty() ? ValidatorArguments{common_arguments_} : arguments_in(std::string(parent_of(folder)));
    for (const char* name : {"testdata.yaml", "test_group.yaml"}) apply_settings(folder + name, arguments);
    return by_folder_[folder] = std::move(arguments);
  }

  void read_tests() {
    require_known("problem.yaml", common_arguments_);
    package_.arguments = arguments_in("data/secret/");
    const bool has_groups = has_folder("data/sample/") || has_folder("data/secret/");
    for (const auto& [name, file] : files_) {
      const bool is_in_tests = has_groups ? name.starts_with("data/sample/") || name.starts_with("data/secret/")
                                          : is_one_of(folder_of(name), "data/ tests/") || folder_of(name).empty();
      if (!is_in_tests) continue;
      if (file->kind == File::Kind::kLink) fail(name, message("file.link"));
      const std::string stem(without_extension(name));
      if (name.ends_with(".ans") && find(stem + ".in") == nullptr) fail(name, message("package.no-input"));
      if (!name.ends_with(".in")) continue;
      PackageTest& test =
          package_.tests.emplace_back(PackageTest{name.starts_with("data/") ? name.substr(5) : name, file,
                                                  find(stem + ".ans"), arguments_in(std::string(folder_of(name)))});
      if (test.answer == nullptr) test.answer = find(stem + ".out");
      apply_settings(stem + ".yaml", test.arguments);
    }
    sort_naturally(package_.tests, [](const PackageTest& test) -> std::string_view { return test.name; });
  }

  PackageFiles& package_;
  const Toolchains& toolchains_;
  std::map<std::string, const File*> files_;  // by their names below the top
  bool needs_validator_ = false;
  bool uses_old_validators_ = false;
  std::vector<std::string> common_arguments_;  // of the output validator
  std::map<std::string, ValidatorArguments> by_folder_;
};

}  // namespace

std::vector<std::string> ValidatorArguments::for_input_validator(std::string_view path) const {
  for (const std::string_view name : {last_part(path), without_extension(last_part(path)), std::string_view()}) {
    if (const auto found = input.find(std::string(name)); found != input.end()) return found->second;
  }
  return {};
}

PackageFiles::PackageFiles(const std::string& path, const Toolchains& toolchains, const ForEach& for_each)
    : listing({path}, {.wanted = [](std::string_view entry) { return type_of(entry) != FileType::kDocument; },
                       .for_each = for_each,
                       .follows_archive_links = true}) {
  if (listing.files().size() == 1 && listing.files().front().named())
    throw Failure(at_path(path, message("package.not-a-folder")));
  PackageReader(*this, toolchains).read();
}

std::string read_package_file(const File& file) {
  if (file.kind == File::Kind::kIgnored) return "";
  ReadBuffer buffer;
  const Content content = read_whole(file, buffer);
  if (!content.fault.empty()) throw Failure(at_path(file.path, content.fault));
  return std::string(content.bytes);
}

}  // namespace gridrun
