#include "gridrun/parse.hpp"

#include "core/format/case_reader.hpp"
#include "core/format/formats.hpp"
#include "core/text/encoding.hpp"

namespace gridrun {

ParsedFile parse(std::string_view bytes) {
  const FileText text(bytes);
  CaseReader reader(text.bytes());
  ParsedFile file;
  for (Case read; reader.next(read);) file.setups.push_back(read.setup);
  if (const auto& error = text.error() ? text.error() : reader.error()) {
    file.error = {error->line, render(error->message)};
  }
  return file;
}

std::string to_string(const AnySetup& setup) {
  std::string text;
  Formats::visit(setup, [&](auto format, const auto& own) { format.write(own, text); });
  return text;
}

CaseParts parts_of(const AnySetup& setup) {
  return Formats::visit(setup, [](auto format, const auto& own) { return format.parts(own); });
}

}  // namespace gridrun
