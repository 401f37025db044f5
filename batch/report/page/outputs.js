// A failed run: its input, and the two outputs side by side.
/* global make, preformatted, say, scrollToMark, verdictBadge */
/* exported showComparison, showFailure, showInput */

/**
 * @typedef {object} FailedRun
 * @property {string} name
 * @property {string} verdict
 * @property {string} input
 * @property {string} expected
 * @property {string} got
 * @property {string} errors
 * @property {string} facts its time, memory and notes
 */

/**
 * @param {string} input
 * @return {Node}
 */
function showInput(input) {
  const text = preformatted(input);
  const status = make('span', {class: 'faint', role: 'status'});
  const button = make('button', {}, say('page.copy'));
  button.onclick = () => {
    // navigator.clipboard is missing where a course site shows the page in a frame, or over http.
    /** @type {Selection} */ (getSelection()).selectAllChildren(text);
    status.textContent = say(document.execCommand('copy') ? 'page.copied' : 'page.copy-selected');
  };
  return make(
      'div', {class: 'input'}, make('div', {class: 'bar'}, make('h3', {}, say('hunt.input')), button, status), text);
}

/**
 * @param {string} title
 * @param {string} output
 * @param {number} place of the word to mark, from 0; or -1
 * @return {Node}
 */
function showOutput(title, output, place) {
  const word = [...output.matchAll(/\S+/g)][place];
  const [start, end] =
      word ? [Number(word.index), Number(word.index) + word[0].length] : [output.length, output.length];
  const mark = place < 0 ? '' : make('mark', {}, word ? word[0] : say('hunt.nothing'));
  const before = output.slice(0, start) + (word || place <= 0 ? '' : ' ');
  const text = preformatted(before, mark || (output ? '' : say('hunt.nothing')), output.slice(end));
  text.classList.add('output');
  scrollToMark(text);
  return make('div', {}, make('h3', {}, title), text);
}

/**
 * @param {{verdict: string, input: string, expected: string, got: string}} run
 * @return {Node[]}
 */
function showComparison({verdict, input, expected, got}) {
  const [right, own] = [expected, got].map((output) => output.match(/\S+/g) || []);
  const longer = right.length > own.length ? right : own;
  const place = verdict === 'WA' ? longer.findIndex((_, index) => right[index] !== own[index]) : -1;
  const [wanted, printed] = [right, own].map((words) => words[place] || say('hunt.nothing'));
  const difference =
      place < 0 ? [] : [make('p', {class: 'difference'}, say('page.difference', place + 1, wanted, printed))];
  const outputs = [showOutput(say('hunt.expected'), expected, place), showOutput(say('hunt.got'), got, place)];
  return [...difference, make('div', {class: 'boxes'}, ...outputs, showInput(input))];
}

/**
 * @param {FailedRun} run
 * @return {HTMLElement}
 */
function showFailure(run) {
  const name = make('b', {}, run.name);
  const heading = make('p', {}, name, ' · ', verdictBadge(run.verdict, say(`verdict.${run.verdict}`)));
  if (run.facts) heading.append(` · ${run.facts}`);
  const errors = run.errors ? [make('h3', {}, say('page.errors')), preformatted(run.errors)] : [];
  return make('div', {class: 'failure'}, heading, ...showComparison(run), ...errors);
}
