// The parts of the page of `grade` that sum up a class: by test, and by situation. Only the latest attempts count.
/* global DataTable, make, say, showInput, titleOf, verdictBadge */
/* exported showSharedSituations, showTestTotals, totalsByTest */

/**
 * @typedef {{test: Test, passed: number, failed: number, notRun: number, failedBy: Record<string, string[]>}}
 * TestTotal
 */

/**
 * @param {Test[]} tests
 * @param {Attempt[]} attempts
 * @return {TestTotal[]}
 */
function totalsByTest(tests, attempts) {
  /** @type {TestTotal[]} */
  const totals = tests.map((test) => ({test, passed: 0, failed: 0, notRun: 0, failedBy: {}}));
  for (const {submitter, verdicts} of attempts) {
    verdicts.forEach((verdict, test) => {
      const total = totals[test];
      if (verdict === 'AC') ++total.passed;
      if (!verdict) ++total.notRun;
      // JE is no failure of the program's.
      if (!verdict || verdict === 'AC' || verdict === 'JE') return;
      ++total.failed;
      (total.failedBy[verdict] = total.failedBy[verdict] || []).push(submitter);
    });
  }
  return totals;
}

/**
 * @param {TestTotal} total
 * @return {Node}
 */
function showTestDetails({test, passed, notRun, failedBy}) {
  const names =
      Object.entries(failedBy).map(([verdict, who]) => make('p', {}, verdictBadge(verdict), ` ${who.join(', ')}`));
  if (notRun > 0) names.push(make('p', {}, say('page.not-run-for', notRun)));
  if (names.length === 0) return make('p', {}, say(passed > 0 ? 'page.no-one-fails' : 'page.not-run'));
  if (!test.input) return make('div', {}, ...names);
  return make('div', {}, ...names, make('p', {}, `${say('hunt.expected')}: ${test.expected}`), showInput(test.input));
}

/**
 * @param {TestTotal[]} totals
 * @param {string[]} verdicts
 * @return {Node[]}
 */
function showTestTotals(totals, verdicts) {
  /** @type {Column<TestTotal>[]} */
  const columns = [
    {title: say('page.test'), value: (one) => one.test.name},
    {title: say('page.failed-by'), value: (one) => one.failed, numeric: true, sorted: -1},
    {title: say('page.passed-by'), value: (one) => one.passed, numeric: true},
    {title: say('page.not-run'), value: (one) => one.notRun || '', numeric: true},
    {title: say('page.weight'), value: (one) => one.test.weight ?? '', numeric: true},
  ];
  for (const verdict of verdicts) {
    columns.push({title: verdict, value: (one) => one.failedBy[verdict]?.length ?? '', numeric: true});
  }
  const table = new DataTable({id: 'tests', rows: totals, columns, portion: 10, details: showTestDetails});
  table.element.prepend(make('h2', {}, say('page.hardest-tests')));
  return [table.element];
}

/**
 * @param {TestTotal[]} totals
 * @param {string} game
 * @param {string[]} situations
 * @return {Node[]} those that a larger share of the failed runs reach than of the passed ones
 */
function showSharedSituations(totals, game, situations) {
  /** @type {(situation: number, outcome: 'failed'|'passed') => number} */
  const percentage = (situation, outcome) => {
    /** @type {(some: TestTotal[]) => number} */
    const runs = (some) => some.reduce((sum, total) => sum + total[outcome], 0);
    return Math.round(100 * runs(totals.filter(({test}) => test.situations.includes(situation))) / runs(totals));
  };
  const rows =
      situations
          .map((name, index) => ({name, failed: percentage(index, 'failed'), passed: percentage(index, 'passed')}))
          .filter(({failed, passed}) => failed > passed);
  if (rows.length === 0) return [];
  /** @type {Column<{name: string, failed: number, passed: number}>[]} */
  const columns = [
    {title: say('page.situation'), value: (one) => titleOf(game, one.name)},
    {title: say('page.in-failed'), value: (one) => one.failed, numeric: true},
    {title: say('page.in-passed'), value: (one) => one.passed, numeric: true},
    {title: say('page.gap'), value: (one) => one.failed - one.passed, numeric: true, sorted: -1},
    {title: say('page.detail'), value: (one) => say(`${game}.${one.name}`)},
  ];
  const table = new DataTable({id: 'situations', rows, columns, portion: 5});
  const key = make('p', {class: 'faint'}, say('page.shared-situations-key'));
  table.element.prepend(make('h2', {}, say('page.shared-situations')), key);
  return [table.element];
}
