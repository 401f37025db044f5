#include "batch/course/sources/sources.hpp"

#include <algorithm>
#include <set>

#include "batch/run/files/read_file.hpp"
#include "core/text/encoding.hpp"
#include "core/text/names.hpp"

namespace gridrun {
namespace {

constexpr std::size_t kMaxSourceBytes = std::size_t{1} << 20;

Family family_of(const Toolchain* toolchain, std::string_view name) {
  const std::string extension = lower_case(extension_of(name));
  if (toolchain == nullptr || toolchain->name == "c" || toolchain->name == "cpp") return Family::kC;
  return extension == ".java" ? Family::kJava : extension == ".py" ? Family::kPython : Family::kOther;
}

/// The copy is UTF-8, so a Python file's declaration of another encoding must go.
void drop_coding_line(std::string& text) {
  const std::size_t coding = std::string_view(text).substr(0, text.find('\n', text.find('\n') + 1)).find("coding");
  if (coding == std::string::npos) return;
  const std::size_t hash = text.rfind('#', coding);
  if (hash != std::string::npos && text.find('\n', hash) > coding)
    text.erase(hash + 1, text.find_first_of("\r\n", hash) - hash - 1);
}

Source read_source(const SubmittedFile& submitted, const Toolchains& toolchains) {
  const Toolchain* const toolchain = toolchains.for_file(submitted.own_name);
  const Family family = family_of(toolchain, submitted.own_name);
  ReadBuffer buffer(kMaxSourceBytes);
  const Content content = read_whole(*submitted.file, buffer);
  const FileText file(content.bytes);
  std::string text = file.utf8();
  if (family == Family::kPython) drop_coding_line(text);
  const bool had_invisible = family != Family::kOther && drop_invisible_characters(text, family);
  const Message fault = file.error() ? file.error()->message : content.fault;
  return {&submitted,
          std::string(submitted.own_name),
          toolchain,
          family,
          text,
          fault,
          SourceText(text, family),
          content.system_fault,
          had_invisible};
}

/// Gives back the names that Canvas changed, since the other files still use them.
void restore_names(std::span<Source> sources) {
  for (Source& source : sources) {
    const std::string& earlier = source.submitted->earlier_name;
    const auto objects = [&](const Source& other) {
      return other.name == earlier || other.facts.imported.contains(source.name);
    };
    if (!earlier.empty() && std::ranges::none_of(sources, objects)) source.name = earlier;
  }
}

std::string_view own_folder(const Source& source) { return last_part(unclosed(folder_of(source.name))); }

/// The parts of a program that have been found so far.
class ProgramParts {
 public:
  explicit ProgramParts(const Source& start) { add(start); }

  void add(const Source& part) {
    parts_.push_back(&part);
    defined_.insert(part.facts.defined.begin(), part.facts.defined.end());
    declared_.insert(part.facts.declared.begin(), part.facts.declared.end());
  }

  [[nodiscard]] bool needs(const Source& other) const {
    const Source& start = *parts_.front();
    if (other.family != start.family || other.submitted->attempt != start.submitted->attempt) return false;
    const auto is_taken = [&](const Source* part) { return part->name == other.name; };
    return std::ranges::none_of(parts_, is_taken) &&
           std::ranges::any_of(parts_, [&](const Source* user) { return needs(*user, other); });
  }

  std::vector<const Source*> parts() && { return std::move(parts_); }

 private:
  [[nodiscard]] bool needs(const Source& user, const Source& other) const {
    const SourceText& facts = user.facts;
    const bool beside = folder_of(other.name) == folder_of(user.name);
    const auto is_missing = [&](const std::string& name) {
      const bool wanted = user.family == Family::kC ? declared_.contains(name) : facts.words.contains(name);
      return wanted && !defined_.contains(name);
    };
    switch (user.family) {
      case Family::kC: {
        const auto has_its_name = [&](const Source* part) { return last_part(part->name) == last_part(other.name); };
        if (facts.imported.contains(last_part(other.name))) return std::ranges::none_of(parts_, has_its_name);
        if (other.toolchain == nullptr || other.has_entry_point()) return false;
        return (user.toolchain == nullptr && user.stem() == other.stem()) ||
               (beside && std::ranges::any_of(other.facts.defined, is_missing));
      }
      case Family::kJava:
        return (beside || facts.imported.contains(other.facts.java_file_stem) ||
                facts.imported.contains(own_folder(other))) &&
               std::ranges::any_of(other.facts.defined, is_missing);
      case Family::kPython:
        return other.name.starts_with(folder_of(parts_.front()->name)) &&
               facts.imported.contains(other.stem() == "__init__" ? own_folder(other) : other.stem());
      case Family::kOther: break;
    }
    return false;
  }

  std::vector<const Source*> parts_;
  SourceText::Names defined_;
  SourceText::Names declared_;
};

}  // namespace

std::string_view Source::stem() const { return without_extension(last_part(name)); }

bool Source::has_entry_point() const {
  if (toolchain == nullptr) return false;
  return family == Family::kC || family == Family::kJava ? !facts.mains.empty() || !fault.empty()
                                                         : stem() != "__init__";
}

bool is_code_name(std::string_view name, const Toolchains& toolchains) {
  return toolchains.for_file(name) != nullptr || is_one_of(lower_case(extension_of(name)), ".h .hpp .hh .hxx");
}

std::vector<Source> read_sources(std::span<const SubmittedFile* const> files, const Toolchains& toolchains) {
  std::vector<Source> sources;
  sources.reserve(files.size());
  for (const SubmittedFile* submitted : files) sources.push_back(read_source(*submitted, toolchains));
  restore_names(sources);
  return sources;
}

std::vector<const Source*> parts_of(const Source& start, std::span<const Source> all) {
  // Of two files that would do, such as a header and its old copy, the nearer is taken.
  std::vector<const Source*> others;
  for (const Source& other : all) others.push_back(&other);
  std::ranges::stable_sort(others, {}, [&](const Source* other) {
    return std::pair(folder_of(other->name) != folder_of(start.name), other->name.size());
  });
  ProgramParts parts(start);
  for (bool grew = true; std::exchange(grew, false);) {
    for (const Source* other : others) {
      if (!parts.needs(*other)) continue;
      parts.add(*other);
      grew = true;
    }
  }
  return std::move(parts).parts();
}

void gather_loose_parts(std::vector<HandIn>& hand_ins, const Toolchains& toolchains) {
  const auto is_loose = [](const HandIn& one) {
    return one.form == HandIn::Form::kLoose || one.form == HandIn::Form::kLoneFile;
  };
  std::vector<SubmittedFile> loose;
  for (const HandIn& hand_in : hand_ins) {
    const auto is_code = [&](const SubmittedFile& one) {
      return is_loose(hand_in) && is_code_name(one.own_name, toolchains);
    };
    std::ranges::copy_if(hand_in.files, std::back_inserter(loose), is_code);
  }
  std::vector<const SubmittedFile*> to_read(loose.size());
  std::ranges::transform(loose, to_read.begin(), [](const SubmittedFile& one) { return &one; });
  const std::vector<Source> sources = read_sources(to_read, toolchains);

  // What has a `main` of its own may be a classmate's.
  SourceText::Names imported;
  for (const Source& source : sources) imported.insert(source.facts.imported.begin(), source.facts.imported.end());
  std::vector<Source> parts;
  std::map<const File*, const Source*> starts;
  for (const Source& source : sources) {
    const bool is_part =
        !source.has_entry_point() || (source.family == Family::kPython && imported.contains(source.stem()));
    if (is_part) parts.push_back(source);
    if (source.has_entry_point()) starts[source.submitted->file] = &source;
  }

  // Those that nothing imports come first, and so have the modules that import each other.
  std::set<const File*> taken;
  for (const bool is_imported : {false, true}) {
    for (HandIn& hand_in : hand_ins) {
      const auto start =
          hand_in.form == HandIn::Form::kLoneFile ? starts.find(hand_in.files.front().file) : starts.end();
      if (start == starts.end() || taken.contains(start->first) ||
          imported.contains(start->second->stem()) != is_imported)
        continue;
      for (const Source* part : parts_of(*start->second, parts)) {
        if (part == start->second) continue;
        hand_in.files.emplace_back(*part->submitted).borrowed = !taken.insert(part->submitted->file).second;
        hand_in.form = HandIn::Form::kFolder;
      }
      std::ranges::sort(hand_in.files, {}, &SubmittedFile::file);
    }
  }
  std::erase_if(hand_ins, [&](HandIn& hand_in) {
    const auto is_taken = [&](const SubmittedFile& one) { return taken.contains(one.file); };
    return is_loose(hand_in) && std::erase_if(hand_in.files, is_taken) > 0 && hand_in.files.empty();
  });
}

}  // namespace gridrun
