// The page of `grade`: a grid of submissions by tests, and each failure in full.
/* global SubmitterTable, finishPage, inPortions, make, pageData, say, showExplanation, verdictBadge */

/** @typedef {{test: number, got: string, message: string, notes: string, cpu: number, memory: number}} FailedTest */
/**
 * @typedef {object} Attempt
 * @property {string} submitter
 * @property {string} id
 * @property {boolean} late
 * @property {number} attempt
 * @property {boolean} latest
 * @property {string} file
 * @property {string} language
 * @property {string} verdict
 * @property {string} score
 * @property {number} passed
 * @property {string} message
 * @property {string} notes
 * @property {string} review
 * @property {number[]} results for each test, an index into the verdicts
 * @property {FailedTest[]} failures
 * @property {Explanation} [explanation]
 */
/** @typedef {{name: string, input?: string, expected?: string}} Test */

const graded =
    /** @type {PageData & {title: string, game: string, verdicts: string[], tests: Test[], attempts: Attempt[]}} */ (
        pageData);

/** @type {Record<string, string>} these tell apart on a light page and a dark one */
const verdictColours = {
  AC: '#3fa863',
  WA: '#d9363e',
  RE: '#a05ad9',
  TLE: '#e69f00',
  MLE: '#2f8fdd',
  OLE: '#c97b63',
  MISSING: '#8b949e',
  JE: '#8b949e'
};

/**
 * One canvas for a row, since an element for each test would be millions in a large class.
 * @param {Attempt} attempt
 * @return {Node|string}
 */
function showResults({results, passed}) {
  if (results.length === 0) return '';
  const step = Math.max(1, Math.floor(420 / results.length));
  const canvas = make('canvas', {
    'class': 'results',
    'width': String(step * results.length),
    'height': '1',
    'role': 'img',
    'aria-label': `${passed}/${results.length}`
  });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
  results.forEach((result, test) => {
    pen.fillStyle = verdictColours[graded.verdicts[result]] || 'transparent';
    pen.fillRect(test * step, 0, step > 3 ? step - 1 : step, 1);
  });
  canvas.onmousemove = ({offsetX}) => {
    const test = Math.min(Math.floor(offsetX / canvas.clientWidth * results.length), results.length - 1);
    canvas.title = `${graded.tests[test].name}: ${graded.verdicts[results[test]]}`;
  };
  return canvas;
}

/**
 * @param {Attempt} attempt
 * @param {FailedTest} failure
 * @return {Node[]}
 */
function showFailure(attempt, {test, got, message, notes, cpu, memory}) {
  const {name, input, expected} = graded.tests[test];
  const parts = [
    ['hunt.input', input], ['hunt.expected', expected], ['hunt.got', got || say('hunt.nothing')],
    ['page.errors', message]
  ];
  const boxes =
      parts.filter(([, text]) => text)
          .map(([key, text]) => make('div', {}, make('h3', {}, say(String(key))), make('pre', {}, String(text))));
  const usage = attempt.language === 'outputs' ? '' : `${cpu} ms, ${Math.ceil(memory / 1024)} MiB`;
  const facts = [name, usage, notes].filter(Boolean).join(' · ');
  return [
    make('p', {}, verdictBadge(graded.verdicts[attempt.results[test]]), ` ${facts}`),
    make('div', {class: 'boxes'}, ...boxes)
  ];
}

/**
 * @param {Attempt} attempt
 * @param {Filter} filter
 * @return {Node}
 */
function showAttempt(attempt, {verdict}) {
  const details = make('div', {}, make('p', {class: 'mono'}, attempt.file));
  if (attempt.verdict === 'AC') details.append(make('p', {}, say('page.all-passed')));
  if (attempt.message) details.append(make('h3', {}, say('page.compiler')), make('pre', {}, attempt.message));
  if (attempt.explanation)
    details.append(make('h2', {}, say('page.counterexample')), ...showExplanation(attempt.explanation));

  const failures = attempt.failures.filter(({test}) => !verdict || graded.verdicts[attempt.results[test]] === verdict);
  if (failures.length === 0) return details;
  const pane = make('div', {class: 'failure'}, ...showFailure(attempt, failures[0]));
  const choices = make('div', {class: 'choices'});
  const more = inPortions(choices, failures, (failure) => {
    const onclick = () => pane.replaceChildren(...showFailure(attempt, failure));
    return Object.assign(make('button', {}, graded.tests[failure.test].name), {onclick});
  });
  details.append(make('h3', {}, `${say('page.failed-tests')}: ${failures.length}`), choices, more, pane);
  return details;
}

function showGrades() {
  /** @type {(attempt: Attempt) => string[]} */
  const verdictsOf = ({verdict, results}) => verdict === 'AC' ?
      [verdict] :
      [verdict, ...results.map((result) => graded.verdicts[result]).filter((one) => one !== 'AC')];
  /** @type {(attempt: Attempt) => string} */
  const notesOf =
      ({late,
        latest,
        notes}) => [late ? say('page.late') : '', latest ? '' : say('page.earlier'), notes].filter(Boolean).join('; ');

  /** @type {Column<Attempt>[]} */
  const columns = [
    {title: say('page.submitter'), value: (one) => one.submitter},
    {title: say('page.id'), value: (one) => one.id},
    {title: say('page.attempt'), value: (one) => one.attempt, numeric: true},
    {
      title: say('page.language'),
      value: (one) => one.language,
      show: (one) => make('span', {class: 'game'}, one.language)
    },
    {title: say('page.verdict'), value: (one) => one.verdict, show: (one) => verdictBadge(one.verdict)},
    {title: say('page.score'), value: (one) => one.score, numeric: true},
    {title: say('page.tests'), value: (one) => one.passed, show: showResults},
    {title: say('page.notes'), value: notesOf},
    {title: say('page.review'), value: (one) => one.review},
  ];
  const verdicts =
      graded.verdicts.filter((verdict) => graded.attempts.some((one) => verdictsOf(one).includes(verdict)));
  const table = new SubmitterTable({
    rows: graded.attempts,
    columns:
        columns.filter(({value}) => graded.attempts.length === 0 || graded.attempts.some((one) => value(one) !== '')),
    verdicts,
    matches: (one, {text, verdict}) => (!verdict || verdictsOf(one).includes(verdict)) &&
        [one.submitter, one.id, one.file, notesOf(one)].join('\n').toLowerCase().includes(text),
    details: showAttempt,
  });
  const key = verdicts.filter((verdict) => verdictColours[verdict]).map((verdict) => {
    return make('span', {}, make('span', {style: `color: ${verdictColours[verdict]}`}, '■ '), verdict);
  });
  finishPage(
      graded.title,
      make('div', {class: 'bar'}, `${graded.game} · ${say('page.tests')}: ${graded.tests.length}`, ...key),
      table.element);
}

showGrades();
