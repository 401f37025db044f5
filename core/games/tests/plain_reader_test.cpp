#include "core/cases/case_reader.hpp"
#include "core/games/list.hpp"
#include "core/games/tests/support.hpp"
#include "core/sim/rng.hpp"
#include "gridrun/random.hpp"

namespace gridrun {
namespace {

std::string respaced(std::string_view exact, std::string_view space, std::string_view line_end) {
  std::string text;
  for (const char c : exact) text += c == ' ' ? space : c == '\n' ? line_end : std::string_view(&c, 1);
  return text;
}

class PlainReading : public EachIsa {
 protected:
  /// From memory of just the text's size, so that a sanitizer sees a read past its end.
  static PlainCase read(std::string_view text, AnySetup& setup) {
    const std::vector<char> bytes(text.begin(), text.end());
    return plain_reader_for(GetParam()).read({bytes.data(), bytes.size()}, std::nullopt, setup);
  }
};
INSTANTIATE_TEST_SUITE_P(, PlainReading, EachIsa::available(), EachIsa::name);

constexpr std::array<std::string_view, 4> kSpaces{" ", " ", "\t", "   "};
constexpr std::array<std::string_view, 5> kLineEnds{"\n", "\r\n", " \n", " \r\n", "\t          \n"};

TEST_P(PlainReading, TakesFilesAsPeopleSaveThem) {
  for (int seed = 0; seed < 400; ++seed) {
    const AnySetup setup = random_setup(kGames[seed % 2], seed, seed % 101);
    std::string text = respaced(to_string(setup), kSpaces[seed / 2 % 4], kLineEnds[seed % 5]);
    if (seed % 3 == 0) text.resize(text.find_last_not_of("\r\n") + 1);
    AnySetup found;
    ASSERT_EQ(read(text, found).size, text.size()) << text;
    ASSERT_TRUE(found == setup) << text;
    ASSERT_EQ(parse_exact(text).has_value(), text == to_string(setup)) << text;
  }
}

TEST_P(PlainReading, TakesNothingThatTheTolerantReaderWouldNot) {
  constexpr std::string_view kBytes{"0012345 \t\r\n\n-,#x/:\x80\0", 20};
  int taken = 0;
  for (int seed = 0; seed < 6000; ++seed) {
    Rng rng(seed);
    std::string text = respaced(to_string(random_setup(kGames[seed % 2], seed, seed % 40)), kSpaces[seed / 2 % 4],
                                kLineEnds[seed % 5]);
    const int at = rng.between(0, static_cast<int>(text.size()) - 1);
    text.replace(at, rng.between(0, 1), rng.between(0, 1), kBytes[rng.between(0, kBytes.size() - 1)]);
    AnySetup setup;
    const PlainCase found = read(text, setup);
    if (found.size == 0) continue;
    ++taken;
    Games::visit(setup, [&]<class Own>(auto format, const Own& own) {
      TolerantRows rows(LineCursor(text), /*single_line=*/false);
      Own expected;
      ASSERT_TRUE(format.parse(rows, expected) && expected == own) << text;
      ASSERT_EQ(std::pair(rows.line(), rows.cursor().rest().size()), std::pair(found.lines, text.size() - found.size))
          << text;
    });
  }
  EXPECT_GT(taken, 1500);
  EXPECT_LT(taken, 4000);
}

}  // namespace
}  // namespace gridrun
