#include "core/cases/file_types.hpp"

#include <array>

#include "core/text/names.hpp"

namespace gridrun {
namespace {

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

}  // namespace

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
  return part.starts_with('.') || part == "__MACOSX" || part == "__pycache__" || part == "site-packages" ||
         part == "node_modules" || part == "CMakeFiles" || part.starts_with("cmake-build-") ||
         part.ends_with(":Zone.Identifier") || part.ends_with("\uF03AZone.Identifier");
}

}  // namespace gridrun
