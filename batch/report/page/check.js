// The page of `check`: submitters, their cases, and their coverage.
/* global DataTable, caseColumns, finishPage, inPortions, make, pageData, say, scrollable, showCopies, showSpread */
/* global countStudents, markColumns, showBaseline, showMisses, showNeeds, showStrength, titleOf, verdictBadge */
/* global showArithmetic, showSwatches */

/** @typedef {{cases: number, counts: number[]}} Coverage */
/**
 * @typedef {object} Checked
 * @property {string} heat see strength.js
 * @property {string} notes
 * @property {Record<string, Coverage>} coverage by game
 * @property {CaseRow[]} cases
 */

/** @typedef {Mark & Checked} Submitter */
/**
 * @typedef {object} ClassSummary
 * @property {Strength} [strength]
 * @property {Baseline} [baseline]
 * @property {Spread} spread
 * @property {CopyGroup[]} [copies]
 * @property {Record<string, string[]>} situations
 */

const checked = /** @type {PageData & ClassSummary & {submitters: Submitter[]}} */ (pageData);

/**
 * @param {Submitter} submitter
 * @param {Filter} filter
 * @return {(one: CaseRow) => boolean}
 */
function caseFilter(submitter, {text, verdict}) {
  const all =
      `${submitter.submitter}\n${submitter.id}\n${submitter.owners}\n${submitter.notes}`.toLowerCase().includes(text);
  return (one) => (!verdict || one[1] === verdict) && (all || `${one[0]}\n${one[4]}`.toLowerCase().includes(text));
}

/**
 * @param {Submitter} submitter
 * @param {Filter} filter
 * @return {Node}
 */
function showCases(submitter, filter) {
  if (submitter.cases.length === 0) return make('p', {}, say('page.nothing'));
  const rows = submitter.cases.filter(caseFilter(submitter, filter));
  const details = new DataTable({rows, columns: caseColumns()}).element;
  details.prepend(...showArithmetic(submitter));

  if (checked.strength) details.append(...showMisses(checked.strength.mistakes, submitter.heat));
  for (const [game, {counts}] of Object.entries(submitter.coverage)) {
    const missed = checked.situations[game].filter((_, index) => counts[index] === 0);
    const items =
        missed.map((name) => make('li', {}, make('b', {}, titleOf(game, name)), ` ${say(`${game}.${name}`)}`));
    const summary = make('summary', {}, `${titleOf(game)} · ${say('page.missed')}: ${missed.length}`);
    if (missed.length > 0) details.append(make('details', {}, summary, make('ul', {}, ...items)));
  }
  return details;
}

/**
 * @param {string} game
 * @return {Node} submitters down, and situations across
 */
function showCoverage(game) {
  const names = checked.situations[game];
  const rows = checked.submitters.filter((one) => game in one.coverage)
                   .map((one) => ({name: one.submitter, ...one.coverage[game]}));
  if (rows.length > 1) {
    const counts = names.map((_, index) => rows.reduce((sum, row) => sum + row.counts[index], 0));
    rows.unshift({name: say('page.everyone'), cases: rows.reduce((sum, row) => sum + row.cases, 0), counts});
  }
  const titles =
      names.map((name) => make('th', {title: say(`${game}.${name}`)}, make('span', {}, titleOf(game, name))));
  const body = make('tbody', {});
  const more = inPortions(body, rows, ({name, cases, counts}) => {
    const cells = counts.map((count, index) => {
      const title = say('page.reached-by', titleOf(game, names[index]), count, cases);
      return make('td', {class: `level-${count >= 5 ? 3 : Math.min(count, 2)}`, title});
    });
    return make('tr', {}, make('th', {}, name), ...cells);
  });
  const table = make('table', {class: 'heat'}, make('thead', {}, make('tr', {}, make('td', {}), ...titles)), body);
  const key = showSwatches(say('page.coverage-key'), ['0', '1', '2–4', '5+'].map((label, level) => [level, label]));
  return make('section', {}, make('h2', {}, say('page.coverage-of', titleOf(game))), key, scrollable(table), more);
}

function showCheck() {
  const verdicts = ['AC', 'WA', 'VALID', 'INVALID', 'MISSING'];
  const tallies = new Map(checked.submitters.map((one) => {
    return [one, verdicts.map((verdict) => one.cases.filter((each) => each[1] === verdict).length)];
  }));
  /** @type {(submitter: Submitter, index: number) => number} */
  const tally = (submitter, index) => (tallies.get(submitter) || [])[index];
  const totals = verdicts.map((_, index) => checked.submitters.reduce((sum, one) => sum + tally(one, index), 0));

  /** @type {Column<Submitter>[]} */
  const columns = [
    {title: say('page.submitter'), value: (one) => one.submitter || say('page.all-cases')},
    ...markColumns(),
    {title: say('page.cases'), value: (one) => one.cases.length, numeric: true},
  ];
  verdicts.forEach((verdict, index) => {
    /** @type {(one: Submitter) => Node|string} */
    const show = (one) => tally(one, index) > 0 ? verdictBadge(verdict, String(tally(one, index))) : '';
    if (totals[index] > 0) columns.push({title: verdict, value: (one) => tally(one, index), show, numeric: true});
  });
  if (checked.strength) {
    /** @type {(one: Submitter, signs: RegExp) => number} */
    const count = (one, signs) => (one.heat.match(signs) || []).length;
    /** @type {(one: Submitter) => string} */
    const show = (one) => one.heat && `${count(one, /[#+]/g)}/${count(one, /[#+.]/g)}`;
    columns.push({title: say('page.caught'), value: (one) => count(one, /[#+]/g), show, numeric: true});
  }
  columns.push(
      {title: say('page.notes'), value: (one) => [one.remarks, one.notes].filter(Boolean).join('; '), prose: true});
  columns.push({title: say('page.review'), value: (one) => one.review, prose: true});

  const table = new DataTable({
    id: 'submitters',
    portion: 1000,
    rows: checked.submitters,
    columns,
    verdicts: verdicts.filter((_, index) => totals[index] > 0),
    // With no cases, a submitter is found by name and notes alone.
    matches: (one, filter) => (one.cases.length > 0 ? one.cases : [/** @type {CaseRow} */ (['', '', '', '', ''])])
                                  .some(caseFilter(one, filter)),
    details: showCases,
  });
  const badges = verdicts.flatMap(
      (verdict, index) => totals[index] > 0 ? [verdictBadge(verdict, `${totals[index]} ${verdict}`)] : []);
  const summary = make('div', {class: 'bar'}, countStudents(checked.submitters), ...badges);
  const sections = Object.keys(checked.situations).map(showCoverage);
  if (checked.copies) sections.unshift(showCopies(checked.copies));
  if (checked.strength) {
    const present = checked.submitters.filter(({heat}) => heat);
    sections.unshift(showSpread(checked.spread), showStrength(checked.strength, present));
  }
  finishPage(
      say('page.check'), ...showNeeds(checked.submitters), ...showBaseline(checked.baseline), summary, table.element,
      ...sections);
}

showCheck();
