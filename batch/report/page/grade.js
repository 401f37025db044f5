// The page of `grade`: a row for each submitter, which opens into their failures, and the totals of the class.
/* global DataTable, finishPage, make, onRequest, pageData, preformatted, say, showExplanation, showFailure */
/* global countStudents, markColumns, showArithmetic, showCopies, showNeeds, titleOf */
/* global showResults, showResultsKey, showSharedSituations, showSpread, showTestTotals, totalsByTest, verdictBadge */

/**
 * @typedef {{name: string, situations: number[], weight?: number, input: string, expected: string}} Test with its texts
 * only if it is failed
 */
/**
 * @typedef {object} Run
 * @property {number} attempt
 * @property {string} file
 * @property {string} language
 * @property {string} verdict
 * @property {number} passed
 * @property {string} message
 * @property {string} notes
 * @property {number[]} results for each test, an index into the page's verdicts
 * @property {string[]} verdicts the same by name, which the script adds
 * @property {{test: number, got: string, errors: string, facts: string}[]} failures
 * @property {Explanation} [explanation]
 */
/** @typedef {Mark & Run} Attempt */
/** @typedef {Attempt & {earlier: Attempt[]}} LatestAttempt */
/**
 * @typedef {{game: string, situations: string[], verdicts: string[], tests: Test[], latest: LatestAttempt[]}} Grades
 */

const graded = /** @type {PageData & Grades & {spread: Spread, copies?: CopyGroup[]}} */ (pageData);

/** @type {Map<Attempt, number>} the failed test that was last asked for */
const chosenTests = new Map();

/**
 * @param {Attempt} attempt
 * @param {string} verdict that the failure shown first should have; or empty
 * @return {Node[]}
 */
function showFailures(attempt, verdict) {
  const {failures, verdicts} = attempt;
  if (failures.length === 0) return [];
  const choice = make('select', {});
  for (const {test} of failures) choice.append(make('option', {}, `${graded.tests[test].name}: ${verdicts[test]}`));
  const chosen = chosenTests.get(attempt) ?? verdicts.indexOf(verdict);
  choice.selectedIndex = Math.max(0, failures.findIndex(({test}) => test === chosen));

  const show = () => {
    const failure = failures[choice.selectedIndex];
    return showFailure({...graded.tests[failure.test], ...failure, verdict: verdicts[failure.test]});
  };
  const pane = make('div', {}, show());
  choice.onchange = () => pane.replaceChildren(show());
  return [make('label', {}, `${say('page.failed-tests')} (${failures.length}) `, choice), pane];
}

/**
 * @param {Attempt} attempt
 * @param {string} verdict
 * @return {Node[]}
 */
function showAttempt(attempt, verdict = '') {
  /** @type {Node[]} */
  const nodes = [make('p', {class: 'mono'}, attempt.file)];
  if (attempt.verdict === 'AC') nodes.push(make('p', {}, say('page.all-passed')));
  if (attempt.message) nodes.push(make('h3', {}, say('page.compiler')), preformatted(attempt.message));
  nodes.push(...showFailures(attempt, verdict));
  if (attempt.explanation)
    nodes.push(make('h2', {}, say('page.counterexample')), ...showExplanation(attempt.explanation));
  return nodes;
}

/**
 * @param {LatestAttempt} latest
 * @param {Filter} filter
 * @return {Node}
 */
function showSubmitter(latest, {verdict}) {
  const earlier = latest.earlier.map((one) => {
    const summary =
        [`${say('page.earlier', one.attempt)} · `, verdictBadge(one.verdict), ` · ${say('page.score')} ${one.score}`];
    return onRequest(summary, () => [make('p', {}, one.notes), ...showAttempt(one)]);
  });
  return make('div', {}, ...showArithmetic(latest), ...showAttempt(latest, verdict), ...earlier.reverse());
}

/**
 * @param {Attempt} attempt
 * @param {string} verdict
 * @return {boolean} a right test of a wrong program does not count
 */
function hasVerdict(attempt, verdict) {
  return attempt.verdict === verdict || (verdict !== 'AC' && attempt.verdicts.includes(verdict));
}

/**
 * @param {LatestAttempt} latest
 * @return {string}
 */
function notesOf({remarks, earlier, notes}) {
  const parts = [remarks, earlier.length > 0 && say('page.earlier-count', earlier.length), notes];
  return parts.filter(Boolean).join('; ');
}

/**
 * @param {string[]} verdicts
 * @return {HTMLElement}
 */
function showSubmitters(verdicts) {
  const names = graded.tests.map(({name}) => name);
  /** @type {(one: LatestAttempt) => Node|string} */
  const showTests = (one) => one.verdicts.length === 0 ? '' : showResults(one.verdicts, names, (test) => {
    chosenTests.set(one, test);
    table.setOpen(one, true);
  });

  /** @type {DataTable<LatestAttempt>} */
  const table = new DataTable({
    id: 'submitters',
    rows: graded.latest,
    columns: [
      {title: say('page.submitter'), value: (one) => one.submitter},
      {title: say('page.verdict'), value: (one) => one.verdict, show: (one) => verdictBadge(one.verdict)},
      ...markColumns(),
      {
        title: say('page.language'),
        value: (one) => one.language,
        show: (one) => make('span', {class: 'game'}, one.language)
      },
      {title: say('page.tests'), value: (one) => one.passed, show: showTests},
      {title: say('page.notes'), value: notesOf, prose: true},
      {title: say('page.review'), value: (one) => one.review, prose: true},
    ],
    portion: 1000,
    verdicts,
    matches: (one, {text, verdict}) => (!verdict || hasVerdict(one, verdict)) &&
        [one.submitter, one.id, one.owners, one.file, notesOf(one)].join('\n').toLowerCase().includes(text),
    details: showSubmitter,
  });
  return table.element;
}

/** @return {Node} */
function showClassSummary() {
  const badges = graded.verdicts.flatMap((verdict) => {
    const count = graded.latest.filter((one) => one.verdict === verdict && !one.absent).length;
    return count > 0 ? [verdictBadge(verdict, `${count} ${verdict}`)] : [];
  });
  const facts = [titleOf(graded.game), `${say('page.tests')}: ${graded.tests.length}`, countStudents(graded.latest)];
  return make('div', {class: 'bar', id: 'summary'}, facts.filter(Boolean).join(' · '), ...badges);
}

function showGrades() {
  for (const attempt of graded.latest.flatMap((one) => [one, ...one.earlier])) {
    attempt.verdicts = attempt.results.map((result) => graded.verdicts[result] || '');
  }
  const verdicts = graded.verdicts.filter((verdict) => graded.latest.some((one) => hasVerdict(one, verdict)));
  const totals = totalsByTest(graded.tests, graded.latest);
  const sections = /** @type {Element[]} */ ([
    ...(graded.copies ? [showCopies(graded.copies)] : []), ...showTestTotals(totals, verdicts),
    ...showSharedSituations(totals, graded.game, graded.situations), showSpread(graded.spread)
  ]);
  const links = sections.map(({id, firstChild}) => make('a', {href: `#${id}`}, String(firstChild?.textContent)));
  finishPage(
      say('page.grade'), ...showNeeds(graded.latest), showClassSummary(),
      make('p', {class: 'faint', id: 'mean'}, graded.spread.about), make('nav', {class: 'bar'}, ...links),
      showResultsKey([...new Set(['AC', ...verdicts])]), showSubmitters(verdicts), ...sections);
}

showGrades();
