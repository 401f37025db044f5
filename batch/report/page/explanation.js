// Why a program is wrong, as report/explanation.cpp has put it.
/* global Player, make, preformatted, say, scrollToMark, showComparison */
/* exported showExplanation */

/** @typedef {{heading: string, lines: string[], verbatim: string}} Section */
/**
 * @typedef {{file: string, text: string, suspects: Record<number, string>}} Listing with words for each suspect line
 */
/**
 * @typedef {object} Explanation
 * @property {Section[]} sections the first goes before the run
 * @property {{verdict: string, input: string, expected: string, got: string}} [run]
 * @property {Listing[]} [listings]
 * @property {Replay} [replay]
 * @property {number} [turn] that the replay opens at
 * @property {string} [caption] of the replay
 * @property {Explanation[]} [also] rarer ways in which the program fails
 */

/**
 * @param {Section} section
 * @return {Node}
 */
function showSection({heading, lines, verbatim}) {
  const paragraphs = lines.map((line) => make('p', line.startsWith(' ') ? {class: 'rule'} : {}, line));
  return make('div', {}, make('h2', {}, heading), ...paragraphs, verbatim ? preformatted(verbatim) : '');
}

/**
 * @param {Listing} listing
 * @return {Node}
 */
function showListing({file, text, suspects}) {
  const lines = text.trimEnd().split(/\r?\n/).map((code, index) => {
    const words = suspects[index + 1];
    const content = words ? [make('mark', {}, code), make('span', {class: 'counts'}, `▲ ${words}`)] : [code];
    return make('span', {'class': 'line', 'data-number': String(index + 1)}, ...content);
  });
  const source = preformatted(...lines);
  source.classList.add('source');
  scrollToMark(source);
  return make(
      'div', {}, make('h2', {}, say(Object.keys(suspects).length > 0 ? 'page.suspects-in' : 'page.source', file)),
      source);
}

/**
 * @param {Explanation} explanation
 * @return {Node[]}
 */
function showExplanation({sections, run, listings = [], replay, turn, caption, also = []}) {
  const nodes = sections.map(showSection);
  if (run) nodes.splice(1, 0, ...showComparison(run));
  if (caption) nodes.push(make('h2', {}, say('hunt.right-play')), make('p', {class: 'caption'}, caption));
  const player = replay ? new Player(replay, turn).element : '';
  const others = also.flatMap((other) => [make('h2', {}, say('hunt.also')), ...showExplanation(other)]);
  return [make('section', {class: 'explanation'}, ...nodes, player, ...listings.map(showListing)), ...others];
}
