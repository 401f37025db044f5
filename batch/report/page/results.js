// One attempt's verdicts as a strip of cells. It is a canvas, since an element for each test could make millions.
/* global make, say */
/* exported showResults, showResultsKey */

/**
 * Each has its own shape, as five rows from the top, and a colour that is seen on a light page and a dark one.
 * @type {Record<string, {rows: string, colour: number[]}>}
 */
const cellStyles = {
  AC: {rows: '    #', colour: [63, 168, 99]},
  WA: {rows: '#####', colour: [217, 54, 62]},
  RE: {rows: '###  ', colour: [160, 90, 217]},
  TLE: {rows: '## ##', colour: [204, 132, 0]},
  MLE: {rows: ' ### ', colour: [47, 143, 221]},
  OLE: {rows: '# # #', colour: [201, 123, 99]},
  MISSING: {rows: '  #  ', colour: [139, 148, 158]},
  JE: {rows: '#   #', colour: [139, 148, 158]},
};

/**
 * @param {string[]} verdicts a test that was not run has none of the above
 * @param {number} step pixels for each, of which the last is a gap if there is room
 * @return {HTMLCanvasElement}
 */
function drawResults(verdicts, step) {
  const image = new ImageData(step * verdicts.length, 5);
  const filled = step > 2 ? step - 1 : step;
  verdicts.forEach((verdict, test) => {
    const {rows, colour} = cellStyles[verdict] || {rows: '', colour: []};
    for (let y = rows.indexOf('#'); y >= 0; y = rows.indexOf('#', y + 1)) {
      const start = 4 * (y * image.width + test * step);
      for (let i = 0; i < 4 * filled; ++i) image.data[start + i] = i % 4 === 3 ? 255 : colour[i % 4];
    }
  });
  const canvas = make('canvas', {width: String(image.width), height: String(image.height)});
  /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d')).putImageData(image, 0, 0);
  return canvas;
}

/**
 * @param {string[]} verdicts
 * @return {string[]} few enough for each to be seen. A cell of several tests shows a failure, if any is one.
 */
function inCells(verdicts) {
  const count = Math.min(verdicts.length, 100);
  const cells = Array(count).fill('');
  verdicts.forEach((verdict, test) => {
    const cell = Math.floor(test * count / verdicts.length);
    if (verdict && (!cells[cell] || cells[cell] === 'AC')) cells[cell] = verdict;
  });
  return cells;
}

/**
 * @param {string[]} verdicts for each test
 * @param {string[]} names of the tests
 * @param {(test: number) => void} open is called with the failed test that is clicked, or just missed
 * @return {Node}
 */
function showResults(verdicts, names, open) {
  const cells = inCells(verdicts);
  const canvas = drawResults(cells, Math.floor(400 / cells.length));
  const failed = [...verdicts.keys()].filter((test) => verdicts[test] && verdicts[test] !== 'AC');
  /** @type {(event: MouseEvent) => number|undefined} */
  const failureAt = ({offsetX}) => {
    const slackPixels = cells.length < verdicts.length ? canvas.clientWidth / cells.length : 2;
    const width = canvas.clientWidth / verdicts.length;
    /** @type {(test: number) => number} */
    const distance = (test) => Math.abs((test + 0.5) * width - (offsetX + 0.5));
    return failed.filter((test) => distance(test) <= width / 2 + slackPixels)
        .sort((a, b) => distance(a) - distance(b))[0];
  };
  canvas.onmousemove = (event) => {
    const test = failureAt(event);
    canvas.title = test === undefined ? '' : `${names[test]}: ${verdicts[test]}`;
  };
  canvas.onclick = (event) => {
    const test = failureAt(event);
    if (test === undefined) return;
    event.stopPropagation();
    open(test);
  };
  canvas.className = 'results';
  canvas.setAttribute('role', 'img');
  canvas.setAttribute('aria-label', `${say('page.failed-tests')}: ${failed.length}/${verdicts.length}`);
  return canvas;
}

/**
 * @param {string[]} verdicts
 * @return {Node}
 */
function showResultsKey(verdicts) {
  const entries = verdicts.filter((verdict) => cellStyles[verdict]).map((verdict) => {
    return make('span', {}, drawResults([verdict], 1), ` ${verdict}: ${say(`verdict.${verdict}`)}`);
  });
  return make('div', {class: 'bar key faint'}, ...entries);
}
