// libFuzzer's entry point. Beyond not crashing, the two readers must agree and every accepted case must be playable.

#include <cstdint>
#include <cstdlib>

#include "core/cases/case_reader.hpp"
#include "core/cases/claims.hpp"
#include "core/games/case_text.hpp"
#include "core/games/games.hpp"
#include "core/games/list.hpp"
#include "core/text/encoding.hpp"

namespace gridrun {
namespace {

void require(bool condition) {
  if (!condition) std::abort();
}

void check_case(const Case& read) {
  const std::string exact = to_string(read.setup);
  require(read.exact_text().empty() || read.exact_text() == exact);
  require(parse_exact(exact) == read.setup);

  const std::string marked = "," + exact;  // takes the tolerant path
  Case again;
  require(CaseReader(marked).next(again) && again.setup == read.setup);
  require(answer_to(read.setup) == answer_to(read.setup, {}, {.isa = Isa::kPortable, .skip = false}));
}

/// Whatever a plain reader takes, the tolerant one reads in the same way.
void check_plain_readers(std::string_view text) {
  for (const Isa isa : available_isas()) {
    AnySetup setup;
    const PlainCase found = plain_reader_for(isa).read(text, std::nullopt, setup);
    if (found.size == 0) continue;
    Games::visit(setup, [&]<class Setup>(auto format, const Setup& own) {
      TolerantRows rows(LineCursor(text), /*single_line=*/false);
      Setup expected;
      require(format.parse(rows, expected) && expected == own && rows.line() == found.lines &&
              rows.cursor().rest() == text.substr(found.size));
    });
  }
}

void check_file(std::string_view bytes) {
  const FileText text(bytes);
  require(is_utf8(text.utf8()));

  check_plain_readers(bytes);
  CaseReader reader(text.bytes());
  int cases = 0;
  for (Case read; reader.next(read); ++cases) {
    check_case(read);
    require(is_utf8(read.claim));
  }
  const auto& error = reader.error();
  require(error ? error->line > 0 && is_utf8(render(error->message)) : cases > 0);

  require(claims_in(text.bytes(), std::array{1, 3}).size() == 2);
}

}  // namespace
}  // namespace gridrun

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  gridrun::check_file({reinterpret_cast<const char*>(data), size});
  return 0;
}
