// The page of `check`: submitters, their cases, and their coverage.
/* global SubmitterTable, finishPage, inPortions, make, pageData, say, showCopies, showStrength, verdictBadge */

/** @typedef {[name: string, verdict: string, game: string, answer: string, detail: string]} CheckedCase */
/** @typedef {{cases: number, counts: number[]}} Coverage */
/**
 * @typedef {object} Submitter
 * @property {string} name
 * @property {string} id
 * @property {boolean} late
 * @property {string} score
 * @property {string} heat see strength.js
 * @property {string} notes
 * @property {string} review
 * @property {Record<string, Coverage>} coverage by game
 * @property {CheckedCase[]} cases
 */

/** @typedef {{strength?: Strength, copies?: CopyGroup[], situations: Record<string, string[]>}} ClassSummary */

const checked = /** @type {PageData & ClassSummary & {submitters: Submitter[]}} */ (pageData);

/**
 * @param {Submitter} submitter
 * @param {Filter} filter
 * @return {(one: CheckedCase) => boolean}
 */
function caseFilter(submitter, {text, verdict}) {
  const all = `${submitter.name}\n${submitter.id}\n${submitter.notes}`.toLowerCase().includes(text);
  return (one) => (!verdict || one[1] === verdict) && (all || `${one[0]}\n${one[4]}`.toLowerCase().includes(text));
}

/**
 * @param {Submitter} submitter
 * @param {Filter} filter
 * @return {Node}
 */
function showCases(submitter, filter) {
  if (submitter.cases.length === 0) return make('p', {}, say('page.nothing'));
  const body = make('tbody', {});
  const more = inPortions(body, submitter.cases.filter(caseFilter(submitter, filter)), (one) => {
    const [name, verdict, game, answer, detail] = one;
    const cells = [
      name, verdictBadge(verdict), make('span', {class: 'game'}, game), make('span', {class: 'mono'}, answer), detail
    ];
    return make('tr', {}, ...cells.map((cell) => make('td', {}, cell)));
  });
  const titles = ['case', 'verdict', 'game', 'answer', 'detail'].map((key) => make('th', {}, say(`page.${key}`)));
  const details = make('div', {}, make('table', {}, make('thead', {}, make('tr', {}, ...titles)), body), more);

  for (const [game, {counts}] of Object.entries(submitter.coverage)) {
    const missed = checked.situations[game].filter((_, index) => counts[index] === 0);
    const items = missed.map((name) => make('li', {}, make('b', {}, name), ` ${say(`${game}.${name}`)}`));
    const summary = make('summary', {}, `${game} · ${say('page.missed')}: ${missed.length}`);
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
  const rows =
      checked.submitters.filter((one) => game in one.coverage).map((one) => ({name: one.name, ...one.coverage[game]}));
  if (rows.length > 1) {
    const counts = names.map((_, index) => rows.reduce((sum, row) => sum + row.counts[index], 0));
    rows.unshift({name: say('page.everyone'), cases: rows.reduce((sum, row) => sum + row.cases, 0), counts});
  }
  const titles = names.map((name) => make('th', {title: say(`${game}.${name}`)}, make('span', {}, name)));
  const body = make('tbody', {});
  const more = inPortions(body, rows, ({name, cases, counts}) => {
    const cells = counts.map((count, index) => {
      const title = say('page.reached-by', names[index], count, cases);
      return make('td', {class: `level-${count >= 5 ? 3 : Math.min(count, 2)}`, title});
    });
    return make('tr', {}, make('th', {}, name), ...cells);
  });
  const table = make('table', {class: 'heat'}, make('thead', {}, make('tr', {}, make('th', {}), ...titles)), body);
  const key = make('p', {class: 'faint'}, say('page.coverage-key'));
  return make(
      'section', {}, make('h2', {}, say('page.coverage-of', game)), key, make('div', {class: 'scroll'}, table), more);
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
  const columns = [{title: say('page.submitter'), value: (one) => one.name || say('page.all-cases')}];
  if (checked.submitters.some((one) => one.id)) columns.push({title: say('page.id'), value: (one) => one.id});
  columns.push({title: say('page.cases'), value: (one) => one.cases.length, numeric: true});
  verdicts.forEach((verdict, index) => {
    /** @type {(one: Submitter) => Node|string} */
    const show = (one) => tally(one, index) > 0 ? verdictBadge(verdict, String(tally(one, index))) : '';
    if (totals[index] > 0) columns.push({title: verdict, value: (one) => tally(one, index), show, numeric: true});
  });
  if (checked.strength) {
    /** @type {(one: Submitter, signs: RegExp) => number} */
    const count = (one, signs) => (one.heat.match(signs) || []).length;
    /** @type {(one: Submitter) => string} */
    const show = (one) => `${count(one, /#/g)}/${count(one, /[#.]/g)}`;
    columns.push({title: say('page.caught'), value: (one) => count(one, /#/g), show, numeric: true});
  }
  if (checked.submitters.some((one) => one.score))
    columns.push({title: say('page.score'), value: (one) => one.score, numeric: true});
  columns.push({
    title: say('page.notes'),
    value: (one) => [one.late ? say('page.late') : '', one.notes].filter(Boolean).join('; ')
  });
  if (checked.submitters.some((one) => one.review))
    columns.push({title: say('page.review'), value: (one) => one.review});

  const table = new SubmitterTable({
    rows: checked.submitters,
    columns,
    verdicts: verdicts.filter((_, index) => totals[index] > 0),
    // With no cases, a submitter is found by name and notes alone.
    matches: (one, filter) => (one.cases.length > 0 ? one.cases : [/** @type {CheckedCase} */ (['', '', '', '', ''])])
                                  .some(caseFilter(one, filter)),
    details: showCases,
  });
  const badges = verdicts.flatMap(
      (verdict, index) => totals[index] > 0 ? [verdictBadge(verdict, `${totals[index]} ${verdict}`)] : []);
  const summary = make('div', {class: 'bar'}, `${say('page.submitters')}: ${checked.submitters.length}`, ...badges);
  const sections = Object.keys(checked.situations).map(showCoverage);
  if (checked.copies) sections.unshift(showCopies(checked.copies));
  if (checked.strength) sections.unshift(showStrength(checked.strength, checked.submitters));
  finishPage(say('page.check'), summary, table.element, ...sections);
}

showCheck();
