// Draws one frame of a replay. It knows no rule: all that it shows is in the frame.
/* exported drawFrame */

/** @typedef {{size: number, span: number, corner: Cell}} View `span` by `span` cells are seen, from `corner` on */

/** In cells: the room around them, for the rows' and columns' numbers and for arrows that leave the board. */
const boardMargin = 1.5;
const firstCellCentre = 1.3;
const pieceRadius = 0.38;

/** A canvas whose unit is one cell. */
class BoardCanvas {
  /**
   * @param {HTMLCanvasElement} canvas
   * @param {View} view
   */
  constructor(canvas, view) {
    this.view = view;
    this.pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
    this.unit = canvas.width / (view.span + boardMargin);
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

  /** @param {Cell} cell */
  shows({row, column}) {
    const {corner, span} = this.view;
    return [row - corner.row, column - corner.column].every((offset) => offset >= 0 && offset < span);
  }

  /**
   * @param {Cell} cell
   * @return {[number, number]}
   */
  centre({row, column}) {
    return [
      (column - this.view.corner.column + firstCellCentre) * this.unit,
      (row - this.view.corner.row + firstCellCentre) * this.unit
    ];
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
   * @param {number} width at most, in cells
   */
  text(cell, words, colour, height, width = 0.9) {
    this.pen.fillStyle = colour;
    this.pen.font = `600 ${height * this.unit}px system-ui, sans-serif`;
    this.pen.fillText(words, ...this.centre(cell), width * this.unit);
  }

  /**
   * @param {Cell} cell
   * @param {number} radius in cells
   * @param {string} colour
   * @param {boolean} filled
   */
  circle(cell, radius, colour, filled) {
    this.pen.fillStyle = this.pen.strokeStyle = colour;
    this.pen.lineWidth = Math.max(2, this.unit * 0.05);
    this.pen.beginPath();
    this.pen.arc(...this.centre(cell), radius * this.unit, 0, 2 * Math.PI);
    filled ? this.pen.fill() : this.pen.stroke();
  }

  /**
   * A point on a piece's rim.
   * @param {Cell} cell
   * @param {number} angle
   * @param {string} colour
   * @param {number} scale of the piece
   */
  pointer(cell, angle, colour, scale) {
    const [x, y] = this.centre(cell);
    this.pen.fillStyle = colour;
    this.pen.beginPath();
    for (const [cells, turn] of [[pieceRadius, -0.6], [0.58, 0], [pieceRadius, 0.6]]) {
      const reach = cells * scale * this.unit;
      this.pen.lineTo(x + reach * Math.cos(angle + turn), y + reach * Math.sin(angle + turn));
    }
    this.pen.fill();
  }

  /**
   * @param {Cell} from
   * @param {Cell} to
   * @param {{colour: string, width: number, dashed?: boolean}} style
   */
  arrow(from, to, {colour, width, dashed}) {
    const [start, end] = [this.centre(from), this.centre(to)];
    const angle = Math.atan2(end[1] - start[1], end[0] - start[0]);
    /** @type {(point: number[], cells: number, turn?: number) => [number, number]} */
    const behind =
        ([x, y], cells,
         turn = 0) => [x - cells * this.unit * Math.cos(angle + turn), y - cells * this.unit * Math.sin(angle + turn)];
    const tip = behind(end, pieceRadius + 0.04);
    this.pen.strokeStyle = this.colour(colour);
    this.pen.lineWidth = Math.max(2, this.unit * width);
    for (const tail of [start, behind(tip, 0.22, 0.5), behind(tip, 0.22, -0.5)]) {
      this.pen.setLineDash(dashed && tail === start ? [0, 2 * this.pen.lineWidth] : []);
      this.pen.beginPath();
      this.pen.moveTo(...tail);
      this.pen.lineTo(...tip);
      this.pen.stroke();
    }
  }
}

/**
 * @param {number} id
 * @param {number} opacity
 * @return {string} a colour that is far from those of the nearby ids
 */
function colourOf(id, opacity) {
  return `hsl(${(id * 137.5 + 75) % 360} 62% 32% / ${opacity})`;
}

/**
 * @param {Happening} move
 * @param {number} size of the board
 * @return {Cell} where it ends; or, in the same direction, its first cell off the board
 */
function visibleEnd({from, to}, size) {
  /** @type {(start: number, end: number) => number} */
  const shareOnBoard = (start, end) =>
      start === end ? 1 : (Math.max(0, Math.min(end, size + 1)) - start) / (end - start);
  const share = Math.min(shareOnBoard(from.row, to.row), shareOnBoard(from.column, to.column));
  return {row: from.row + share * (to.row - from.row), column: from.column + share * (to.column - from.column)};
}

/** @param {BoardCanvas} board */
function drawCells(board) {
  const {corner, span} = board.view;
  const [panel, faint] = [board.colour('panel'), board.colour('faint')];
  const height = Math.min(0.5, 0.2 + span / 60);
  for (let i = 0; i < span; ++i) {
    const [row, column] = [corner.row + i, corner.column + i];
    board.text({row, column: corner.column - 0.9}, String(row), faint, height, 0.7);
    board.text({row: corner.row - 0.9, column}, String(column), faint, height);
    for (let j = 0; j < span; ++j) board.tile({row, column: corner.column + j}, panel);
  }

  // On each side where the board goes on, arrows point out of the view.
  const {size} = board.view;
  const ink = board.colour('doubt');
  for (let i = 0.5; i < span - 1; ++i) {
    const [row, column] = [corner.row + i, corner.column + i];
    if (corner.row > 1) board.text({row: corner.row - 0.6, column}, '▴', ink, height);
    if (corner.column > 1) board.text({row, column: corner.column - 0.6}, '◂', ink, height);
    if (corner.row + span <= size) board.text({row: corner.row + span - 0.35, column}, '▾', ink, height);
    if (corner.column + span <= size) board.text({row, column: corner.column + span - 0.35}, '▸', ink, height);
  }
}

/**
 * @param {BoardCanvas} board
 * @param {Happening} event
 */
function drawMove(board, event) {
  const {style, from, to} = event;
  if (from.row === to.row && from.column === to.column) return;
  const end = visibleEnd(event, board.view.size);
  if (style === 'flight') return board.arrow(from, end, {colour: 'bad', width: 0.08});
  if (style === 'push') return board.arrow(from, end, {colour: 'doubt', width: 0.08, dashed: true});
  if (board.shows(to)) board.arrow(from, end, {colour: 'faint', width: 0.035});
}

/**
 * @param {BoardCanvas} board
 * @param {Piece} piece
 * @param {Piece[]} sharing all that are in its cell, which are several only by a mistake
 */
function drawPiece(board, piece, sharing) {
  const {id, label, facing, stunned} = piece;
  const scale = sharing.length > 1 ? 0.6 : 1;
  const [angle, offset] = [2 * Math.PI * (sharing.indexOf(piece) / sharing.length + 5 / 8), 0.75 * (1 - scale)];
  const at = {row: piece.at.row + offset * Math.sin(angle), column: piece.at.column + offset * Math.cos(angle)};
  const colour = stunned ? '#636c76' : piece.colour || colourOf(id, 1);
  if (facing) board.pointer(at, [-0.5, 0.5, 1, 0][facing - 1] * Math.PI, board.colour('ink'), scale);
  board.circle(at, pieceRadius * scale, colour, true);
  board.text(at, stunned ? `${label}*` : label, '#fff', 0.44 * scale, 1.8 * pieceRadius * scale);
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {View} view
 * @param {Frame} frame
 */
function drawFrame(canvas, view, frame) {
  const board = new BoardCanvas(canvas, view);
  const pieces = frame.pieces.filter(({out, at}) => !out && board.shows(at));
  /** @type {(cell: Cell) => Piece[]} */
  const piecesAt = ({row, column}) => pieces.filter(({at}) => at.row === row && at.column === column);
  const ink = board.colour('ink');
  drawCells(board);
  for (const {at, owner, life} of frame.scents.filter(({at}) => board.shows(at))) {
    board.tile(at, colourOf(owner, 0.3));
    if (piecesAt(at).length === 0) board.text(at, `${owner}:${life}`, ink, 0.34);
  }
  for (const event of frame.events) drawMove(board, event);
  for (const piece of pieces) drawPiece(board, piece, piecesAt(piece.at));
  if (frame.ringed && board.shows(frame.ringed)) board.circle(frame.ringed, 0.47, board.colour('doubt'), false);
  for (const {style, other, to} of frame.events) {
    const target = style === 'target' && pieces.find((piece) => piece.id === other);
    if (target) board.circle(target.at, 0.47, board.colour('bad'), false);
    if (style === 'clash' && board.shows(to)) {
      board.text({row: to.row - 0.35, column: to.column + 0.35}, '✕', board.colour('bad'), 0.45);
    }
  }
}
