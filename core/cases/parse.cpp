#include "gridrun/parse.hpp"

#include "core/cases/case_reader.hpp"
#include "core/games/formats.hpp"
#include "core/text/encoding.hpp"
#include "core/text/misuse.hpp"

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

Message fault_in(const AnySetup& setup) {
  return Formats::visit(setup, [&](auto format, const auto& own) {
    if (Message unwritable = format.describe_unwritable(own); !unwritable.empty()) return unwritable;
    // The parser is the one judge of the limits and guarantees.
    std::string text;
    format.write(own, text);
    TolerantRows rows(LineCursor(text), /*single_line=*/false);
    if (typename decltype(format)::Setup read; !format.parse(rows, read)) return rows.diagnostic().message;
    return format.without_unused(own) == own ? Message() : message("setup.unused");
  });
}

std::optional<std::string> validate(const AnySetup& setup) {
  const Message fault = fault_in(setup);
  return fault.empty() ? std::nullopt : std::optional(render(fault));
}

std::string to_string(const AnySetup& setup) {
  std::string text;
  Formats::visit(setup, [&](auto format, const auto& own) {
    if (const Message fault = format.describe_unwritable(own); !fault.empty())
      refuse_call("to_string: " + render(fault));
    format.write(own, text);
  });
  return text;
}

CaseParts parts_of(const AnySetup& setup) {
  return Formats::visit(setup, [](auto format, const auto& own) { return format.parts(own); });
}

}  // namespace gridrun
