#include "core/cases/case_names.hpp"

#include <algorithm>
#include <array>

#include "core/text/lines.hpp"
#include "core/text/names.hpp"

namespace gridrun {
namespace {

/// These count inside a longer word too, as in `myoutput` and `예제입력`. A longer one comes before its own parts.
// clang-format off
constexpr auto kSideWords = std::to_array<std::pair<std::string_view, Side>>({
  {"inputs", Side::kInput}, {"input", Side::kInput}, {"입력값", Side::kInput}, {"입력", Side::kInput},
  {"인풋", Side::kInput}, {"문제", Side::kInput},
  {"outputs", Side::kAnswer}, {"output", Side::kAnswer}, {"answers", Side::kAnswer}, {"answer", Side::kAnswer},
  {"expected", Side::kAnswer}, {"results", Side::kAnswer}, {"result", Side::kAnswer}, {"solutions", Side::kAnswer},
  {"solution", Side::kAnswer}, {"출력값", Side::kAnswer}, {"출력", Side::kAnswer}, {"아웃풋", Side::kAnswer},
  {"결과값", Side::kAnswer}, {"결과", Side::kAnswer}, {"기대값", Side::kAnswer}, {"기댓값", Side::kAnswer},
  {"정답", Side::kAnswer}, {"해답", Side::kAnswer}, {"답안", Side::kAnswer}, {"답", Side::kAnswer}});
// clang-format on

Side side_of_short_word(std::string_view word) {
  if (is_one_of(word, "in inp stdin")) return Side::kInput;
  return is_one_of(word, "out ans sol res exp expect correct stdout 기대 예상") ? Side::kAnswer : Side::kNone;
}

Side side_of_word(std::string_view word) {
  const auto found = std::ranges::find(kSideWords, word, &std::pair<std::string_view, Side>::first);
  return found != kSideWords.end() ? found->second : side_of_short_word(word);
}

Side side_of_extension(std::string_view extension) {
  if (extension.empty()) return Side::kNone;
  const std::string word = lower_case(extension.substr(1));
  return is_one_of(word, "a ok") ? Side::kAnswer : side_of_word(word);
}

bool is_plain_extension(std::string_view extension) {
  return is_one_of(lower_case(extension), ".txt .text .dat .data .csv .tsv .log");
}

/// Adds the tokens of `text`, and returns the side that it names. An answer may be named after its input.
Side add_tokens(std::string_view text, std::vector<std::string>& tokens) {
  Side side = Side::kNone;
  for (std::string& token : tokens_of(text)) {
    if (const Side own = side_of_short_word(token); own != Side::kNone) {
      side = std::max(side, own);
      continue;
    }
    for (const auto& [word, own] : kSideWords) {
      const std::size_t at = token.find(word);
      if (at == std::string::npos) continue;
      token.erase(at, word.size());
      side = std::max(side, own);
    }
    if (!token.empty()) tokens.push_back(std::move(token));
  }
  return side;
}

bool is_note_word(std::string_view token) {
  return is_one_of(token,
                   "readme read note notes memo license licence copying requirements description explanation report "
                   "comment comments todo changelog makefile cmake cmakelists version index student id author authors "
                   "format timestamp 설명 설명서 메모 보고서 학번 이름 풀이");
}

constexpr auto kExtensions = std::to_array<std::pair<FileType, std::string_view>>({
    {FileType::kSource,
     ".c .cc .cpp .cxx .c++ .h .hh .hpp .hxx .java .py .pyw .ipynb .js .mjs .ts .kt .kts .cs .go .rs .rb .swift .scala "
     ".php .dart .lua .pl .hs .jl .pas .ml"},
    {FileType::kDocument,
     ".pdf .doc .docx .hwp .hwpx .odt .rtf .pages .xls .xlsx .ods .ppt .pptx .html .htm .png .jpg .jpeg .gif .bmp "
     ".heic .webp .mp4 .mov"},
    {FileType::kArchive, ".zip .7z .tar .tgz .tbz2 .txz"},
    {FileType::kOtherArchive, ".rar .egg .alz .gz .bz2 .xz .zst .jar"},
    {FileType::kToolFile,
     ".sh .bat .ps1 .cmake .gradle .sln .vcxproj .filters .user .iml .dev .cbp .layout .xml .toml .ini .cfg .lock .css "
     ".svg .ico .o .obj .so .dll .dylib .lib .exe .class .pyc .pdb .idb .ilk .ipch .pch .gch .iobj .ipdb .tlog .recipe "
     ".lastbuildstate .suo .sdf .db .jsonl"},
});

bool is_compressed_tar(std::string_view name) {
  return equals_ignoring_case(extension_of(without_extension(name)), ".tar") &&
         is_one_of(lower_case(extension_of(name)), ".gz .bz2 .xz");
}

constexpr std::string_view kInput = "input";

/// Where the innermost of the folders `input` and `output` starts, if it is `input`.
std::size_t input_folder_in(std::string_view lower) {
  for (std::string_view folder = folder_of(lower); !folder.empty(); folder = parent_of(folder)) {
    const std::string_view part = last_part(unclosed(folder));
    if (is_one_of(part, "input inputs")) return parent_of(folder).size();
    if (is_one_of(part, "output outputs")) break;
  }
  return std::string_view::npos;
}

/// Replaces the `input` at this place, and keeps its letter case.
void put_output(std::string& name, std::size_t at) {
  name.replace(at, kInput.size(), name.compare(at, 2, "IN") == 0 ? "OUTPUT" : name[at] == 'I' ? "Output" : "output");
}

}  // namespace

CaseName::CaseName(std::string_view name) {
  std::string_view last = last_part(name);
  Side by_extension = Side::kNone;
  for (bool outermost = true; !without_extension(last).empty(); outermost = false) {
    const std::string_view ending = extension_of(last);
    if (ending.size() < 2 || is_digit(ending[1])) break;
    if (const Side own = side_of_extension(ending); own != Side::kNone) {
      if (by_extension == Side::kNone) by_extension = own;
    } else if (!is_plain_extension(ending)) {
      if (!outermost) break;
      extension = lower_case(ending);
    }
    last.remove_suffix(ending.size());
  }
  const Side by_word = add_tokens(last, tokens);
  Side by_folder = Side::kNone;
  for (std::string_view rest = folder_of(name); !rest.empty(); rest = after_first_part(rest)) {
    if (const Side own = add_tokens(first_part(rest), folder_tokens); own != Side::kNone) by_folder = own;
  }
  side_from_folder = by_extension == Side::kNone && by_word == Side::kNone;
  side = side_from_folder ? by_folder : by_extension != Side::kNone ? by_extension : by_word;
  const bool has_note_word = std::ranges::any_of(tokens, is_note_word);
  is_note = by_extension == Side::kNone && (extension == ".md" || has_note_word);
  is_note_whatever_it_holds =
      is_note && has_note_word && side == Side::kNone && std::ranges::none_of(tokens, is_number);
}

bool CaseName::says_only_side() const {
  return side != Side::kNone &&
         std::ranges::all_of(tokens, [](const std::string& token) { return is_number(token) || is_filler(token); });
}

bool is_filler(std::string_view token) {
  return is_one_of(token,
                   "test tests testcase testcases case cases tc t sample samples example examples ex data file my no "
                   "for of to 예제 예시 테스트 케이스 테스트케이스 테케 번");
}

bool is_plainly_input(std::string_view name) {
  const std::string_view extension = extension_of(name);
  if (equals_ignoring_case(extension, ".in") || equals_ignoring_case(extension, ".inp")) {
    // `output/1.in` may hold the answer to `input/1.in`.
    const std::string_view folder = last_part(unclosed(folder_of(name)));
    return !equals_ignoring_case(folder, "output") && !equals_ignoring_case(folder, "outputs");
  }
  if (!is_text_name(name)) return false;
  const CaseName parts(last_part(name));
  return parts.side == Side::kInput && parts.says_only_side();
}

bool has_answer_extension(std::string_view name) {
  const std::string_view extension = extension_of(name);
  return equals_ignoring_case(extension, ".out") || equals_ignoring_case(extension, ".ans");
}

std::string_view stem_of(std::string_view name) {
  if (is_text_name(name)) name = without_extension(name);
  return side_of_extension(extension_of(name)) != Side::kNone ? without_extension(name) : name;
}

bool is_case_folder(std::string_view part) {
  // Shorter words, such as `sol`, are people's names too.
  return is_one_of(lower_case(part), "input inputs in output outputs out answer answers expected 입력 출력 정답");
}

bool is_text_name(std::string_view name) { return equals_ignoring_case(extension_of(name), ".txt"); }

FileType type_of(std::string_view name) {
  // Most files are of these, and there may be millions.
  if (name.ends_with(".in") || name.ends_with(".out") || name.ends_with(".txt")) return FileType::kUnknown;
  if (is_compressed_tar(name)) return FileType::kArchive;
  const std::string extension = lower_case(extension_of(name));
  for (const auto& [type, extensions] : kExtensions) {
    if (is_one_of(extension, extensions)) return type;
  }
  return FileType::kUnknown;
}

bool may_be_text(std::string_view name) {
  const FileType type = type_of(name);
  return type == FileType::kUnknown || type == FileType::kSource;
}

std::string_view without_whole_extension(std::string_view name) {
  return without_extension(is_compressed_tar(name) ? without_extension(name) : name);
}

bool is_skipped_part(std::string_view part) {
  // A problem package may keep its time limit in that one.
  if (part == ".timelimit") return false;
  return part.starts_with('.') || part == "__MACOSX" || part == "__pycache__" || part == "site-packages" ||
         part == "node_modules" || part == "CMakeFiles" || part.starts_with("cmake-build-") ||
         part.ends_with(":Zone.Identifier") || part.ends_with("\uF03AZone.Identifier");
}

std::string answer_name_for(std::string_view input) {
  const std::string lower = lower_case(input);
  const bool text = is_text_name(input);
  std::string_view stem = text ? without_extension(input) : input;
  const bool has_side = is_one_of(lower_case(extension_of(stem)), ".in .inp .out .ans");
  if (has_side) stem = without_extension(stem);
  const std::size_t word = text && !has_side ? lower.find(kInput, folder_of(input).size()) : std::string::npos;
  const std::size_t folder = text || is_plainly_input(input) ? input_folder_in(lower) : std::string::npos;

  std::string name(input);
  if (word != std::string::npos) {
    put_output(name, word);
  } else if (text && has_side) {
    name = std::string(stem) + ".out" + std::string(extension_of(input));
  } else if (folder == std::string::npos) {
    name = std::string(stem) + ".out";
  }
  if (folder != std::string::npos) put_output(name, folder);
  return name;
}

}  // namespace gridrun
