// The parts of the page of `check` that sum up a class: the mistakes, and the copies.
/* global DataTable, inPortions, make, say, scrollable */
/* exported showBaseline, showCopies, showMisses, showStrength, showSwatches */

/** @typedef {{name: string, detail: string, catchable: boolean, caughtBy: number}} Mistake */
/** @typedef {{programs: boolean, mistakes: Mistake[]}} Strength */
/**
 * @typedef {{submitter: string, heat: string}} HeatRow a character for each mistake: # caught, + for part credit,
 * . missed, - not catchable
 */
/** @typedef {{facts: string[], warnings: string[]}} Baseline */
/** @typedef {{submitters: string[], shared: string, cases: string[]}} CopyGroup */

/** @type {Record<string, string>} */
const heatWords = {
  '#': 'caught',
  '+': 'part-credit',
  '.': 'not-caught'
};

/** @type {(sign: string) => number} */
const levelOf = (sign) => '.+ #'.indexOf(sign);

/**
 * @param {string} words
 * @param {[number, string][]} levels each with its label
 * @return {Node} the key of a heat map
 */
function showSwatches(words, levels) {
  const swatches =
      levels.map(([level, label]) => make('span', {}, make('i', {class: `swatch level-${level}`}), ` ${label}`));
  return make('p', {class: 'bar faint'}, words, ...swatches);
}

/**
 * @param {Baseline} [baseline]
 * @return {Node[]}
 */
function showBaseline(baseline) {
  if (!baseline) return [];
  const warnings = baseline.warnings.map((warning) => make('p', {class: 'warning'}, warning));
  return [make(
      'section', {id: 'baseline'}, make('h2', {}, say('page.baseline')), make('p', {}, baseline.facts.join(' ')),
      ...warnings)];
}

/**
 * @param {Mistake[]} mistakes
 * @param {string} heat
 * @return {Node[]} what one submitter misses, and what earns them only part credit
 */
function showMisses(mistakes, heat) {
  return [...'.+'].flatMap((sign) => {
    const items = mistakes.filter((_, index) => heat[index] === sign)
                      .map(({name, detail}) => make('li', {}, make('b', {}, name), ` ${detail}`));
    const title = make('h3', {}, `${say(`page.${heatWords[sign]}`)}: ${items.length}`);
    return items.length > 0 ? [title, make('ul', {class: 'misses', tabindex: '0'}, ...items)] : [];
  });
}

/**
 * @param {Strength} strength
 * @param {number} submitters
 * @return {Node} every program, or the catchable mistakes that anyone misses; the most missed first
 */
function showMistakes({programs, mistakes}, submitters) {
  /** @type {(mistake: Mistake) => number} */
  const missedBy = ({catchable, caughtBy}) => catchable ? submitters - caughtBy : 0;
  /** @type {Column<Mistake>[]} */
  const columns = [
    {title: say(programs ? 'page.program' : 'page.mistake'), value: (one) => one.name},
    {
      title: say('page.missed-by'),
      value: missedBy,
      show: (one) => one.catchable ? `${missedBy(one)}/${submitters}` : '',
      numeric: true,
      sorted: -1
    },
    {title: say('page.detail'), value: (one) => one.detail},
  ];
  const rows = mistakes.filter((one) => programs || missedBy(one) > 0);
  return new DataTable({id: 'mistakes', rows, columns, portion: programs ? 200 : 10}).element;
}

/**
 * @param {Mistake[]} mistakes
 * @param {HeatRow[]} rows
 * @return {Node[]} submitters down, and the catchable mistakes across
 */
function showHeatMap(mistakes, rows) {
  const columns = [...mistakes.keys()].filter((index) => mistakes[index].catchable);
  const titles =
      columns.map((index) => make('th', {title: mistakes[index].detail}, make('span', {}, mistakes[index].name)));
  const body = make('tbody', {});
  const more = inPortions(body, rows, ({submitter, heat}) => {
    const cells = columns.map((index) => {
      const title = `${mistakes[index].name}: ${say(`page.${heatWords[heat[index]]}`)}`;
      return make('td', {class: `level-${levelOf(heat[index])}`, title});
    });
    return make('tr', {}, make('th', {}, submitter), ...cells);
  }, 100);
  const table =
      make('table', {class: 'heat dense'}, make('thead', {}, make('tr', {}, make('td', {}), ...titles)), body);
  const signs = [...'#+.'].filter((sign) => rows.some(({heat}) => heat.includes(sign)));
  const key = showSwatches('', signs.map((sign) => [levelOf(sign), say(`page.${heatWords[sign]}`)]));
  return [key, scrollable(table), more];
}

/**
 * @param {Strength} strength
 * @param {HeatRow[]} rows
 * @return {Node}
 */
function showStrength(strength, rows) {
  return make(
      'section', {}, make('h2', {}, say(strength.programs ? 'page.programs' : 'page.most-missed')),
      showMistakes(strength, rows.length), make('h2', {}, say('page.heat')), ...showHeatMap(strength.mistakes, rows));
}

/**
 * @param {CopyGroup[]} groups
 * @return {Node}
 */
function showCopies(groups) {
  const list = make('div', {id: 'copies'});
  const more = inPortions(list, groups, ({submitters, shared, cases}) => {
    const summary = make('summary', {}, make('b', {}, submitters.join(', ')), ` · ${shared}`);
    return make('details', {}, summary, make('ul', {}, ...cases.map((names) => make('li', {}, names))));
  }, 20);
  return make('section', {}, make('h2', {}, say('page.copies')), list, more);
}
