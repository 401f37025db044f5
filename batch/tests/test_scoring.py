"""`--scoring focused`, `--weight`, and the baseline of a class's scores."""

import unittest

from support import DATA, ONE_SANTA, SHARKS, THREE_SANTAS, ProgramTest, csv_rows, of_kind

CHAIN_OUT = (DATA / "corners/rudolph/chain-out.in").read_text()  # 2 0
LARGE = "20 300 8 3 2\n10 10\n" + "".join(f"{i} {i + 4} {2 * i}\n" for i in range(1, 9))


class ScoringTest(ProgramTest):
    def scores(self, *arguments, status=0):
        records = self.records("check", *arguments, status=status)
        return {one["submitter"]: one["score"] for one in of_kind(records, "submitter")}


class Focused(ScoringTest):
    def test_the_score_follows_the_formula(self):
        inputs = {"a/1.in": CHAIN_OUT, "a/2.in": LARGE, "a/3.in": THREE_SANTAS}
        self.write(inputs)
        records = self.records("check", ".", "--scoring", "focused")
        cases = of_kind(records, "case")
        for case in cases:
            turns = of_kind(self.records("replay", case["name"]), "turn")
            self.assertEqual(case["size"], (len(turns[0]["pieces"]) - 1) * turns[-1]["turn"])
        earned = total = 0
        for mistake in of_kind(records, "mistake"):
            weight = 3 if mistake["topic_code"] == ["topic.chain"] else 1
            sizes = [case["size"] for case in cases if mistake["name"] in case["catches"]]
            earned += weight * min(1, 2 * mistake["least_size"] / min(sizes)) if sizes else 0
            total += weight
        (submitter,) = of_kind(records, "submitter")
        self.assertAlmostEqual(submitter["score"], 100 * earned / total)
        self.assertTrue(submitter["strength"]["partial"])

    def test_another_input_never_lowers_a_score_and_classmates_do_not_change_it(self):
        texts = [LARGE, THREE_SANTAS, ONE_SANTA, CHAIN_OUT]
        self.write({f"all/{count}/{i}.in": texts[i] for count in range(1, 5) for i in range(count)})
        scores = list(self.scores("all", "--scoring", "focused").values())
        self.assertEqual(scores, sorted(set(scores)))
        self.assertEqual(self.scores("all/2", "--scoring", "focused"), {"2": scores[1]})

    def test_a_case_for_each_mistake_earns_full_marks_and_a_large_one_little(self):
        names = [mistake["name"] for mistake in of_kind(self.records("mistakes", "rudolph"), "mistake")]
        for name in names[::9]:
            self.gridrun("gen", "rudolph", "--mistake", name, "--count", 1, "--out", f"c/small/{name}")
        self.write({"c/large/1.in": LARGE})
        small = of_kind(self.records("check", "c/small", "--submitter", "a", "--scoring=focused"), "submitter")[0]
        lacking = small["strength"]["missed"] + [part["name"] for part in small["strength"].get("partial", [])]
        self.assertEqual(set(lacking) & set(names[::9]), set())
        counted, focused = self.scores("c", "--strength"), self.scores("c", "--scoring", "focused")
        self.assertTrue(counted["large"] > 40 and focused["large"] < 5, (counted, focused))

    def test_saved_shards_give_the_same_report(self):
        command = ["check", DATA / "strength", "--scoring", "focused", "--game", "rudolph", "--weight", "stun=2"]
        for shard in (1, 2):
            self.write({f"s/{shard}.jsonl": self.gridrun(*command, f"--shard={shard}/2", "--format=jsonl").stdout})
        self.assertEqual(self.gridrun("report", "s").stdout, self.gridrun(*command).stdout)

    def test_it_refuses_programs(self):
        self.write({"a/1.in": ONE_SANTA, "p/a.py": "print(1)"})
        self.assertIn("--programs", self.gridrun("check", "a", "--scoring=focused", "--programs=p", status=2).stderr)


class Weights(ScoringTest):
    def weights(self, *options):
        records = self.records("check", "a", *options)
        return {mistake["name"]: mistake.get("weight", 1) for mistake in of_kind(records, "mistake")}

    def test_the_narrowest_name_wins_in_any_order(self):
        self.write({"a/1.in": CHAIN_OUT})
        options = ["--weight=chain_out=0.5", "--weight=Chains of pushes=7", "--weight=STUN=2"]
        for order in (options, options[::-1]):
            weights = self.weights("--scoring=focused", *order)
            self.assertEqual(
                [weights[n] for n in ("chain_out", "chain_jumps", "stun_long", "manhattan")], [0.5, 7, 2, 1]
            )
        self.assertEqual(set(self.weights("--strength").values()), {1})
        for table in ('[check]\nweight = ["stun=2"]', "[check.weight]\nstun = 2"):
            self.write({"a.toml": "strength = true\n" + table})
            self.assertEqual(self.weights("--assignment", "a.toml")["stun_long"], 2)

    def test_a_students_page_gives_weights_only_where_those_that_count_differ(self):
        self.write({"a/1.in": ONE_SANTA, "given/1.in": CHAIN_OUT})
        for weight, differ in [("chain_out=5", False), ("stun=0", True)]:
            options = ["--strength", "--given=given", "--weight", weight, "--feedback", weight]
            self.gridrun("check", "a", "--submitter=a", *options)
            page = (self.folder / weight / "a.html").read_text()
            self.assertEqual(["Some weigh more" in page, "Its weight in the score is 0." in page], [differ] * 2)

    def test_a_weight_that_cannot_be_meant_is_refused(self):
        self.write({"a/1.in": CHAIN_OUT, "a.toml": 'weight = ["stun=2"]'})
        topics = "input limits end target walk hit stun chain scores".split()
        for options, words in [
            (["--weight=chains=2"], "topics input, limits"),
            (["--weight=stun"], "NAME=N"),
            ([f"--weight={topic}=0" for topic in topics], "weighs 0"),
            (["--assignment=a.toml"], "a.toml:1: "),
        ]:
            self.assertIn(words, self.gridrun("check", "a", "--strength", *options, status=2).stderr)

    def test_tests_and_their_folders_weigh_in_a_grade(self):
        self.write(
            {"t/easy/1.in": ONE_SANTA, "t/hard/1.in": THREE_SANTAS, "t/hard/2.in": CHAIN_OUT, "a.py": "print(9)"}
        )
        command = ["grade", "a.py", "--tests", "t", "--weight", "hard/=4", "--weight", "hard/2=3", "--weight=easy=3"]
        self.write({"a.jsonl": self.gridrun(*command, "--format", "jsonl", status=1).stdout})
        for arguments in (command, ["report", "a.jsonl"]):
            (row,) = csv_rows(self.gridrun(*arguments, "--format", "csv", status=1).stdout)
            self.assertEqual([row["passed"], row["total"], row["score"]], ["1", "3", "30.0"])
        self.assertIn("easy/1.in", self.gridrun(*command, "--weight=har=2", status=2).stderr)


class Baseline(ScoringTest):
    def test_it_warns_when_random_inputs_beat_the_median(self):
        self.write({"weak/a/1.in": ONE_SANTA, "weak/b/1.in": CHAIN_OUT, "weak/c/1.in": THREE_SANTAS})
        (baseline,) = of_kind(self.records("check", "weak", "--strength", "--max-cases", 5), "baseline")
        self.assertEqual(baseline["median"], sorted(self.scores("weak", "--strength").values())[1])
        self.assertEqual([random["cases"] for random in baseline["random"]], [5, 5])
        self.assertRegex(self.gridrun("check", "weak", "--strength").stdout, "beats the class's median")
        self.assertIn("beats the class's median", self.gridrun("check", "weak", "--strength", "--format=csv").stderr)
        strong = self.gridrun("check", DATA / "strength/sample-suite", "--strength", "--require-answers").stdout
        self.assertNotIn("warning", strong)

    def test_it_says_what_the_given_inputs_and_the_bounds_took_out(self):
        self.write({"a/1.in": CHAIN_OUT, "given/1.in": THREE_SANTAS})
        options = ["check", "a", "--strength", "--given", "given", "--max-pieces", 5]
        records = self.records(*options)
        (baseline,) = of_kind(records, "baseline")
        given = len(self.cases("check", "given", "--strength")["1.in"]["catches"])
        self.assertEqual((baseline["given"], baseline["out_of_reach"]), (given, 2))
        self.assertEqual(of_kind(records, "submitter")[0]["strength"]["catchable"], baseline["mistakes"] - given - 2)
        self.assertIn(f"--given took out {given},", self.gridrun(*options).stdout)


class Fairness(ScoringTest):
    def test_one_submitter_does_not_choose_the_game(self):
        self.write({"a/1.in": ONE_SANTA, "b/1.in": CHAIN_OUT})
        self.gridrun("gen", "shark", "--situation", "collision", "--out", "c")
        self.assertEqual(self.records("check", ".", "--strength")[0]["game"], "rudolph")

    def test_absent_students_miss_nothing(self):
        self.write({"c/a/1.in": SHARKS, "c/b/1.in": SHARKS, "roster.csv": "name\na\nb\nc\n"})
        text = self.gridrun("check", "c", "--strength", "--roster", "roster.csv").stdout
        self.assertIn(" 2/2 ", text)
        self.assertNotRegex(text, r" \d/3 ")

    def test_only_the_first_of_several_claims_for_one_input_counts(self):
        self.write({f"a/{i}.in": CHAIN_OUT + f"=> {claim}" for i, claim in enumerate(["1 1", "3 3", "2 0"])})
        cases = self.cases("check", "a", "--strength", status=1).values()
        self.assertEqual([case.get("excluded") for case in cases], [None, "duplicate", "duplicate"])
        self.assertEqual(self.scores(".", "--strength", "--require-answers", status=1)["a"], 0)

    def test_an_exact_copy_is_called_exact_beside_a_near_one(self):
        self.write({"a/1.in": THREE_SANTAS, "b/1.in": THREE_SANTAS.replace("6 2", "6 3", 1), "c/1.in": THREE_SANTAS})
        text = self.gridrun("check", ".").stdout
        self.assertIn("  a, c: the same 1 case\n  a, b: 1 case the same but for M\n", text)
        self.assertRegex(text, r"(?m)^a/1.in.*the same case as c/1.in")
        self.assertRegex(text, r"(?m)^c/1.in.*the same case as a/1.in")


if __name__ == "__main__":
    unittest.main()
