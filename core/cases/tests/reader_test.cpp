#include <gmock/gmock.h>

#include "core/cases/claims.hpp"
#include "core/cases/content.hpp"
#include "core/games/case_text.hpp"
#include "core/games/rudolph/generator.hpp"
#include "core/games/shark/generator.hpp"
#include "core/games/tests/support.hpp"
#include "core/text/encoding.hpp"
#include "core/text/plain_rows.hpp"

namespace gridrun {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using namespace std::string_literals;

const std::string kOneSanta = "6 4 1 3 1\n6 3\n1 4 2\n";                                // 9
const std::string kThreeSantas = "6 2 3 3 2\n1 1\n1 2 3\n2 1 4\n3 1 2\n";               // 4 4 5
const std::string kFiveSantas = "3 4 5 1 1\n3 3\n1 1 2\n2 1 1\n3 3 1\n4 3 2\n5 2 2\n";  // 2 6 0 3 7
const std::string kSharks =
    "3 2 3\n0 0 0\n2 0 1\n0 0 0\n2 1\n2 1 3 4\n1 4 2 3\n3 2 1 4\n1 3 2 4\n3 2 4 1\n4 3 1 2\n1 4 3 2\n3 1 4 2\n";  // 4

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
  return text;
}

/// What was read, as "ANSWER", "ANSWER claims CLAIM", "warning LINE" and "error LINE", in order.
std::vector<std::string> outline(const std::string& bytes, std::optional<Game> game = {}) {
  const FileText text(bytes);
  CaseReader reader(text.bytes(), game);
  std::vector<std::string> seen;
  for (bool more = true; more;) {
    Case read;
    more = reader.next(read);
    for (const Diagnostic& warning : reader.take_warnings()) seen.push_back("warning " + std::to_string(warning.line));
    if (more) seen.push_back(to_string(answer_to(read.setup)) + (read.claim.empty() ? "" : " claims " + read.claim));
  }
  if (const auto& error = reader.error()) seen.push_back("error " + std::to_string(error->line));
  return seen;
}

std::string error_in(const std::string& text) {
  CaseReader reader(text);
  for (Case read; reader.next(read);) continue;
  const Diagnostic error = reader.error().value_or(Diagnostic{});
  return std::to_string(error.line) + ": " + render(error.message);
}

std::string utf16(std::string_view ascii, bool little_endian) {
  std::string bytes = little_endian ? "\xFF\xFE" : "\xFE\xFF";
  for (const char c : ascii) bytes += little_endian ? std::string{c, '\0'} : std::string{'\0', c};
  return bytes;
}

std::vector<std::string> saved_forms(const std::string& text) {
  return {text,
          replaced(text, "\n", "\r\n"),
          replaced(text, "\n", "\r"),
          "\xEF\xBB\xBF" + text,
          utf16(text, true),
          utf16(replaced(text, "\n", "\r\n") + "\x1A", false),
          "\xBF\xB9\xC1\xA6 1\n" + text,
          "caf\xE9\n" + text,
          text + "\x1A",
          text.substr(0, text.size() - 1),
          replaced(text, " ", " \t,;\u00A0\u3000\u200B\u2009"),
          replaced(text, " ", " 00"),
          replaced(text, "\n", ",,\n\n  "),
          replaced(text, "\n", " # 1 2 3\n// row 4\n"),
          replaced(text, "\n", " "),
          "1\n" + text,
          "예제 입력 1\n```\n" + text + "```\n=====\n1번 예제\n"};
}

TEST(Reader, EveryWayOfSavingGivesTheSameCase) {
  for (int seed = 0; seed < 200; ++seed) {
    Rng rng(seed);
    const int scale = rng.mostly_small(0, kLargestScale);
    const AnySetup setup = seed % 2 == 0 ? AnySetup(rudolph::random_setup(rng, rudolph::random_shape(rng, scale)))
                                         : AnySetup(shark::random_setup(rng, shark::random_shape(rng, scale)));
    ASSERT_TRUE(parse_exact(to_string(setup)) == setup);
    for (const std::string& form : saved_forms(to_string(setup))) {
      const FileText text(form);
      CaseReader reader(text.bytes());
      Case read;
      ASSERT_TRUE(reader.next(read) && read.setup == setup && read.claim.empty()) << form;
      ASSERT_TRUE(!reader.next(read) && !reader.error() && !reader.several() && reader.take_warnings().empty()) << form;
    }
  }
}

TEST(Reader, ThePlainPathReadsEveryNumberThatItTakes) {
  using Rows = PlainRows<PortableClassifier>;
  for (int number = 0; number < 12'000; ++number) {
    const std::string text = std::to_string(number) + '\n';
    int value = -1;
    ASSERT_EQ(Rows(text).read({&value, 1}, {}), number < 10'000);
    ASSERT_EQ(value, number < 10'000 ? number : -1);
    ASSERT_FALSE(Rows('0' + text).read({&value, 1}, {}));
  }
  for (int byte = 0; byte < 256; ++byte) {
    int value = 0;
    ASSERT_EQ(Rows("1"s + static_cast<char>(byte) + "1\n").read({&value, 1}, {}), std::isdigit(byte) || byte == '\n');
  }
}

TEST(Reader, ReadsSeveralCasesOfBothGames) {
  EXPECT_THAT(outline(kOneSanta + kSharks + kThreeSantas + kSharks), ElementsAre("9", "4", "4 4 5", "4"));
  EXPECT_THAT(outline("2\n" + kSharks + kOneSanta), ElementsAre("4", "9"));
  EXPECT_THAT(outline(replaced(kOneSanta, "\n", " ") + '\n' + replaced(kSharks, "\n", " ")), ElementsAre("9", "4"));
}

TEST(Reader, HoldsAFileToItsCount) {
  EXPECT_THAT(outline("1\n" + kOneSanta + kOneSanta), ElementsAre("9", "error 5"));
  EXPECT_THAT(outline("3\n" + kOneSanta + kOneSanta), ElementsAre("9", "9", "error 7"));
  EXPECT_THAT(outline("0\n" + kOneSanta), ElementsAre("error 1"));
}

TEST(Reader, FindsAnAnswerAfterItsCase) {
  EXPECT_THAT(outline(kSharks + "−1\n" + kSharks + "답: 04"), ElementsAre("4 claims -1", "4 claims 4"));
  EXPECT_THAT(outline(kThreeSantas + "\n4 4 5\n"), ElementsAre("4 4 5 claims 4 4 5"));
  EXPECT_THAT(outline(kThreeSantas + "# mine\n3 2 3\n" + kSharks), ElementsAre("4 4 5 claims 3 2 3", "4"));
  EXPECT_THAT(outline(kThreeSantas + "예제 출력 1\n4 4\n"), ElementsAre("4 4 5 claims 4 4"));
  EXPECT_THAT(outline(kThreeSantas + "Output 1: 4, 4, 5\n"), ElementsAre("4 4 5 claims 4 4 5"));
  EXPECT_THAT(outline(kSharks + "Case: 2\n" + kSharks), ElementsAre("4", "4"));
}

TEST(Reader, ALineThatBeginsAValidCaseIsAHeaderFirst) {
  EXPECT_THAT(outline(kFiveSantas + "\n" + kOneSanta), ElementsAre("2 6 0 3 7", "9"));
  EXPECT_THAT(outline(kFiveSantas + "출력\n" + kOneSanta), ElementsAre("2 6 0 3 7", "9"));
  EXPECT_THAT(outline(kFiveSantas + "\n6 4 1 3 1\n" + kOneSanta), ElementsAre("2 6 0 3 7 claims 6 4 1 3 1", "9"));
}

TEST(Reader, AnAnswerThatFollowsAtOnceIsASantaTooMany) {
  EXPECT_THAT(outline(kThreeSantas + "4 4 5\n"), ElementsAre("error 6"));
  EXPECT_THAT(outline(kOneSanta + "9\n"), ElementsAre("error 4"));
  EXPECT_THAT(outline(kFiveSantas + "2 6 0 3 7\n"), ElementsAre("error 8"));
  EXPECT_THAT(outline(replaced(kThreeSantas, "\n", "\n\n") + "4 4 5\n"), ElementsAre("error 11"));
  EXPECT_THAT(outline(kOneSanta + "\n2 1 1\n"), ElementsAre("error 5"));
  EXPECT_THAT(outline(kSharks + "1 2 3 4\n"), ElementsAre("error 14"));
}

TEST(Reader, ABadLaterCaseSparesTheEarlierOnes) {
  EXPECT_THAT(outline(kOneSanta + "6 4 1 9 1\n6 3\n1 4 2\n" + kOneSanta), ElementsAre("9", "error 4"));
  EXPECT_THAT(outline(kFiveSantas + "\n6 4 1 3 1\n6 3\n1 4 9\n"), ElementsAre("2 6 0 3 7", "error 11"));
  EXPECT_THAT(error_in("6 4 1 9 1\n6 3\n1 4 2\n" + kOneSanta), HasSubstr("the rest of the file was not read"));
}

TEST(Reader, WarnsOfWhatMayHaveBeenMisread) {
  EXPECT_THAT(outline(kSharks + "답은 아마 13\n" + kSharks + "ans=3\n"), ElementsAre("warning 14", "4", "4 claims 3"));
  EXPECT_THAT(outline("> 5 7 4 2 2\n" + kOneSanta), ElementsAre("warning 1", "9"));
  EXPECT_THAT(outline("1O 4 1 3 1\n6 3\n1 4 2\n"), ElementsAre("warning 1", "error 2"));
  EXPECT_THAT(outline("6 2 3 3 2\n1 1\n1 2 3\n2 1 4\n\n3 1 2\n"), ElementsAre("warning 6", "4 4 5"));
}

TEST(Reader, NamesTheLineAndTheCause) {
  const std::vector<std::pair<std::string, std::string>> faults{
      {"", "1: no case"},
      {"2 4 1 1 1\n", "1: N is 2; expected 3 to 50"},
      {"6 4294967300 1 3 1\n", "1: M is too large"},
      {"3 4 9 1 1\n", "1: P is 9; expected at most 8"},
      {"6 4 1 3.5 1\n", "1: \"3.5\" is not a number"},
      {"6 4 1 3\n", "1: 4 numbers; expected a case's first line"},
      {"6 4 1 3 1\n6 -3\n", "2: the column is -3"},
      {"6 4 1 3 1\n6 3 1\n", "2: 3 numbers; expected 2"},
      {"6 4 1 3 1\n6 3\nSantas\n1 4 2\n", "3: \"Santas\" is not a number"},
      {"6 4 2 3 1\n6 3\n2 4 2\n1 4 2\n", "4: Santa 1 is on Santa 2's cell"},
      {"6 4 2 3 1\n6 3\n1 4 2\n1 4 3\n", "4: Santa 1 was given on line 3"},
      {"6 4 1 3 1 6 3 1 4 2 9", "1: 1 more number after the case"},
      {replaced(kSharks, "2 0 1", "2 0 0"), "4: the board has no shark 1"},
      {replaced(kSharks, "2 0 1\n0 0 0", "2 0 1\n0 2 0"), "4: shark 2 was given on line 3"},
      {replaced(kSharks, "\n2 1\n", "\n2 5\n"), "5: a facing is 5"},
      {replaced(kSharks, "3 1 4 2", "3 1 4 0"), "13: a direction is 0"},
      {replaced(kSharks, "3 1 4 2", "3 1 4 4"), "13: direction 4 is repeated"},
      {"2 3 1\n0 2\n3 1\n", "3: shark 1 has no empty neighbour"},
  };
  for (const auto& [text, expected] : faults) EXPECT_THAT(error_in(text), testing::StartsWith(expected));
}

TEST(Reader, KeepsToTheGameThatWasNamed) {
  EXPECT_THAT(outline(kSharks, Game::kRudolph), ElementsAre("error 1"));
  EXPECT_THAT(outline(kSharks, Game::kShark), ElementsAre("4"));
}

std::string between_sharks(const char* line) { return kSharks + line + '\n' + kSharks; }

TEST(Reader, FindsClaimsAsPeopleWriteThem) {
  for (const char* claim :
       {"=> 13", "->13", "→ 13", "#1 13", "// answer: 13", "# Expected output = 13", "기대값: 13",
        "\xB1\xE2\xB4\xEB\xB0\xAA: 13", "답은 13초", "The answer is 13.", "// ans 13", "Case #1: 13", "1. 13",
        "**Answer**: `13`", "/* answer: 13 */", "답: 13 // turn 2", "myAnswer=13"}) {
    EXPECT_THAT(outline(between_sharks(claim)), ElementsAre("4 claims 13", "4")) << claim;
  }
  EXPECT_THAT(outline(kThreeSantas + "[4, 4, 6]\n" + kSharks + "#2 -1"),
              ElementsAre("4 4 5 claims 4 4 6", "4 claims -1"));
  EXPECT_THAT(outline(replaced(kOneSanta, "4 2\n", "4 2 // answer: 8\n")), ElementsAre("9 claims 8"));
}

TEST(Reader, TakesNoTitleOrCommentForAClaim) {
  for (const char* line :
       {"// case 2", "# 2", "#2", "(2)", "Test 7", "Test 2 of 3", "// it means 5", "----- 2 -----"}) {
    EXPECT_THAT(outline(between_sharks(line)), ElementsAre("4", "4")) << line;
  }
}

TEST(Reader, WarnsOfWhatMightBeAClaim) {
  for (const char* line : {"# 13", "// => 13", "#3 13", "#1 13 14", "time: 13", "// the answer should be 13 here"}) {
    EXPECT_THAT(outline(kSharks + line), ElementsAre("warning 14", "4")) << line;
  }
  EXPECT_THAT(outline("// expected: 13\n" + kSharks), ElementsAre("warning 1", "4"));
}

TEST(Content, IsToldWithoutAName) {
  using enum ContentKind;
  const std::vector<std::pair<std::string, ContentKind>> texts{{"title\n" + kSharks + "1 2\n", kBadCase},
                                                               {"title\n" + kSharks + kOneSanta.substr(0, 12), kCase},
                                                               {kSharks.substr(0, 20), kBadCase},
                                                               {"4 4 5\n", kAnswerRows},
                                                               {"Case #1: 12\nCase #2: -1\n", kAnswers},
                                                               {"My tests\nof\nSantas\n6 4\n", kNumbers},
                                                               {"My tests\n1. the first has 3 4 Santas\n", kProse},
                                                               {" \r\n", kEmpty},
                                                               {"\x7F"
                                                                "ELF\0"s,
                                                                kNotText}};
  for (const auto& [text, kind] : texts) EXPECT_EQ(content_kind(text), kind) << text;
}

TEST(Encoding, RefusesWhatIsNotText) { EXPECT_EQ(FileText("1\n6\0 \0"s).error().value_or(Diagnostic{}).line, 2); }

TEST(Encoding, GivesComposedUtf8) {
  EXPECT_EQ(to_utf8("\xB1\xE8"), "김");
  EXPECT_EQ(to_utf8("a\xFF"), "a\\xFF");
  EXPECT_EQ(FileText("\xEF\xBB\xBF김\xF7\xBF\xBF\xBF").utf8(), R"(김\xF7\xBF\xBF\xBF)");
  EXPECT_EQ(display_name("\u1100\u1175\u11B7"), "김");
  EXPECT_EQ(excerpt("\xB0\xA1\xB0\xA1\xB0\xA1\xB0\xA1\xB0\xA1\xB0\xA1\xB0\xA1\xB0\xA1\xB0\xA1", 7), "가가…");
  EXPECT_EQ(clipped("가나다", 4), "가…");
}

TEST(Claims, AreComparedNumberByNumber) {
  const std::array sizes{3, 1};
  EXPECT_THAT(claims_in("4\n04\r\n 5 -1", sizes), ElementsAre("4 4 5", "-1"));
  EXPECT_THAT(claims_in("#1 4 4 5\n#2 19\n# checked\n", sizes), ElementsAre("4 4 5", "19"));
  EXPECT_THAT(claims_in("출력 1\n4 4\n답: 19\n", sizes), ElementsAre("4 4", "19"));
  EXPECT_THAT(claims_in("4 4 5", sizes), ElementsAre("4 4 5", ""));
  EXPECT_THAT(claims_in("4 4 5 19 20", sizes), ElementsAre("4 4 5", "19 20"));
  for (const char* text :
       {"Case #1: 4 4 5\nCase #2: 19", "1. [4, 4, 5]\n2) 19", "[4,4,5]\n=> 19 // 3", "(4, 4, 5)\n답은 19",
        "Santa 1: 4\nSanta 2: 4\nSanta 3: 5\n19\ntime: 3", "answer 4 4 5\nanswer 19"}) {
    EXPECT_THAT(claims_in(text, sizes), ElementsAre("4 4 5", "19")) << text;
  }
  EXPECT_THAT(claims_in("19.0", std::array{1}), ElementsAre("19.0"));
}

TEST(ExactForm, NamesTheFirstDeviation) {
  EXPECT_EQ(first_deviation(kOneSanta, kOneSanta), std::nullopt);
  EXPECT_EQ(first_deviation(replaced(kOneSanta, "6 3\n", "6 3 \n"), kOneSanta),
            (Diagnostic{2, message("form.extra-space")}));
  EXPECT_EQ(first_deviation(kOneSanta + "\n", kOneSanta), (Diagnostic{4, message("form.empty-line")}));
}

}  // namespace
}  // namespace gridrun
