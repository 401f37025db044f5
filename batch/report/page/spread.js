// A histogram of a class's scores.
/* global make, say */
/* exported showSpread */

/** @typedef {{about: string, counts: number[]}} Spread with the scores in each tenth of the range */

/**
 * @param {Spread} spread
 * @return {Node}
 */
function showSpread({about, counts}) {
  const rows = counts.map((count, tenth) => {
    const bar = make('span', {class: 'meter', style: `--share: ${count / Math.max(...counts, 1)}`});
    const range = `${10 * tenth}–${tenth === 9 ? 100 : 10 * tenth + 9}`;
    return make('tr', {}, make('th', {}, range), make('td', {class: 'number'}, String(count)), make('td', {}, bar));
  });
  const table = make('table', {class: 'spread'}, make('tbody', {}, ...rows.reverse()));
  return make('section', {id: 'spread'}, make('h2', {}, say('page.spread')), make('p', {}, about), table);
}
