// Draws one frame of a replay. It knows no rule: all that it shows is in the frame.
/* exported drawFrame */

/** @typedef {{row: number, column: number}} Cell */
/** @typedef {{type: string, piece: number, other: number, amount: number, from: Cell, to: Cell}} Happening */
/** @typedef {{id: number, at: Cell, out: boolean, facing: number, score: number|null, stunned: boolean}} Piece */
/** @typedef {{at: Cell, owner: number, life: number}} Scent */
/** @typedef {{turn: number, events: Happening[], pieces: Piece[], scents: Scent[]}} Frame */

/** A canvas whose unit is one cell, with (1, 1) at the centre of the first. */
class Easel {
  /**
   * @param {HTMLCanvasElement} canvas
   * @param {number} size
   */
  constructor(canvas, size) {
    this.pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
    this.unit = canvas.width / (size + 1.5);
    this.theme = getComputedStyle(canvas);
    this.pen.clearRect(0, 0, canvas.width, canvas.height);
    this.pen.textAlign = 'center';
    this.pen.textBaseline = 'middle';
    this.pen.lineCap = 'round';
  }

  /** @param {string} name of a colour in page.css */
  colour(name) {
    return this.theme.getPropertyValue(`--${name}`);
  }

  /**
   * @param {Cell} cell
   * @return {[number, number]}
   */
  centre({row, column}) {
    return [(column + 0.3) * this.unit, (row + 0.3) * this.unit];
  }

  /**
   * @param {Cell} cell
   * @param {string} colour
   */
  tile(cell, colour) {
    const [x, y] = this.centre(cell);
    this.pen.fillStyle = colour;
    this.pen.fillRect(x - this.unit * 0.48, y - this.unit * 0.48, this.unit * 0.96, this.unit * 0.96);
  }

  /**
   * @param {Cell} cell
   * @param {string} words
   * @param {string} colour
   * @param {number} height in cells
   */
  text(cell, words, colour, height) {
    this.pen.fillStyle = colour;
    this.pen.font = `600 ${height * this.unit}px system-ui, sans-serif`;
    this.pen.fillText(words, ...this.centre(cell), this.unit * 0.9);
  }

  /**
   * @param {Cell} cell
   * @param {number} radius in cells
   * @param {string} colour
   * @param {boolean} filled
   */
  circle(cell, radius, colour, filled) {
    this.pen.fillStyle = this.pen.strokeStyle = colour;
    this.pen.lineWidth = Math.max(2, this.unit * 0.04);
    this.pen.beginPath();
    this.pen.arc(...this.centre(cell), radius * this.unit, 0, 2 * Math.PI);
    filled ? this.pen.fill() : this.pen.stroke();
  }

  /**
   * @param {Happening} move
   * @param {string} colour
   * @param {number} width in cells
   */
  arrow({from, to}, colour, width) {
    const [[x0, y0], [x1, y1]] = [this.centre(from), this.centre(to)];
    const angle = Math.atan2(y1 - y0, x1 - x0);
    /** @type {(cells: number, turn: number, x: number, y: number) => [number, number]} */
    const back =
        (cells, turn, x,
         y) => [x - cells * this.unit * Math.cos(angle + turn), y - cells * this.unit * Math.sin(angle + turn)];
    const tip = back(0.36, 0, x1, y1);
    this.pen.strokeStyle = colour;
    this.pen.lineWidth = Math.max(1.5, this.unit * width);
    this.pen.beginPath();
    for (const start of [back(-0.25, 0, x0, y0), back(0.16, 0.5, ...tip), back(0.16, -0.5, ...tip)]) {
      this.pen.moveTo(start[0], start[1]);
      this.pen.lineTo(...tip);
    }
    this.pen.stroke();
  }
}

/**
 * @param {number} id
 * @param {number} opacity
 * @return {string} a colour that is far from those of the nearby ids
 */
function colourOf(id, opacity) {
  return `hsl(${(id * 137.5 + 75) % 360} 62% 38% / ${opacity})`;
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {number} size
 * @param {Frame} frame
 */
function drawFrame(canvas, size, frame) {
  const easel = new Easel(canvas, size);
  const [panel, faint, ink] = ['panel', 'faint', 'ink'].map((name) => easel.colour(name));
  for (let row = 1; row <= size; ++row) {
    easel.text({row, column: 0.1}, String(row), faint, size > 12 ? 0.5 : 0.25);
    easel.text({row: 0.1, column: row}, String(row), faint, size > 12 ? 0.5 : 0.25);
    for (let column = 1; column <= size; ++column) easel.tile({row, column}, panel);
  }
  for (const {at, owner, life} of frame.scents) {
    easel.tile(at, colourOf(owner, 0.3));
    if (frame.pieces.some((piece) => piece.at.row === at.row && piece.at.column === at.column)) continue;
    easel.text(at, `${owner}:${life}`, ink, size > 12 ? 0.36 : 0.24);
  }
  for (const event of frame.events) {
    const [colour, width] = /^(hit|bounce)/.test(event.type) ? ['bad', 0.06] :
        /^push/.test(event.type)                             ? ['doubt', 0.06] :
                                                               ['faint', 0.02];
    const moved = event.from.row !== event.to.row || event.from.column !== event.to.column;
    if (moved) easel.arrow(event, easel.colour(String(colour)), Number(width));
  }
  for (const {id, at, out, facing, stunned} of frame.pieces) {
    if (out) continue;
    easel.circle(
        at, size > 12 ? 0.46 : 0.3,
        id === 0    ? '#b3261e' :
            stunned ? '#6e7781' :
            facing  ? colourOf(id, 1) :
                      '#0a62c2',
        true);
    easel.text(at, id === 0 ? 'R' : `${id}${['', '↑', '↓', '←', '→'][facing]}`, '#fff', size > 12 ? 0.55 : 0.3);
  }
  for (const {type, other, to} of frame.events) {
    const target = type === 'charge' && frame.pieces.find((piece) => piece.id === other && !piece.out);
    if (target) easel.circle(target.at, size > 12 ? 0.62 : 0.37, easel.colour('bad'), false);
    if (type === 'collision') easel.text({row: to.row - 0.33, column: to.column + 0.33}, '✕', easel.colour('bad'), 0.4);
  }
}
