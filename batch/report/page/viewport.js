// The part of the board that is seen: zoomed until it can be read, and following a piece or moved by hand.
/* global boardMargin, clamp, drawFrame, firstCellCentre, make, say */
/* exported Viewport */

class Viewport {
  /**
   * @param {Replay} replay
   * @param {Frame} first
   * @param {(cell: Cell) => void} [onClick] with it, the view follows no piece once it has been shown
   */
  constructor({game, size}, first, onClick) {
    this.onClick = onClick;
    this.frame = first;
    /** @type {View} its span is chosen once the canvas has a width */
    this.view = {size, span: 0, corner: {row: 1, column: 1}};

    this.canvas = make('canvas', {'width': '1400', 'height': '1400', 'role': 'img', 'aria-label': say('replay.board')});
    this.canvas.style.setProperty('--widest', `${(size + boardMargin) * 4.5}rem`);
    this.canvas.onpointerdown = (event) => this.drag(event);

    const pieces =
        first.pieces.map(({id}) => make('option', {value: `${id}`}, say(id ? `${game}.name` : `${game}.name-0`, id)));
    const others = ['action', 'nothing'].map((value) => make('option', {value}, say(`replay.follow-${value}`)));
    this.followed = make('select', {}, ...others, ...pieces);
    this.followed.onchange = () => this.show(this.frame);
    this.zoomIn = Object.assign(make('button', {}, say('replay.zoom-in')), {onclick: () => this.zoom(2 / 3)});
    this.zoomOut = Object.assign(make('button', {}, say('replay.zoom-out')), {onclick: () => this.zoom(3 / 2)});
    const follow = make('label', {}, `${say('replay.follow')} `, this.followed);
    this.crop = make('span', {class: 'crop doubt'});
    this.controls = make('div', {class: 'bar'}, this.crop, this.zoomIn, this.zoomOut, onClick ? '' : follow);
  }

  /** @param {Frame} frame */
  show(frame) {
    const readablePixels = 30;
    const {view} = this;
    this.frame = frame;
    if (view.span === 0) this.setSpan(Math.floor(this.canvas.clientWidth / readablePixels - boardMargin));

    // The view moves only when what it follows nears its edge, so that it is mostly still.
    const target = this.target();
    for (const axis of /** @type {('row'|'column')[]} */ (['row', 'column'])) {
      const centred = target ? target[axis] - (view.span - 1) / 2 : view.corner[axis];
      const wanted = Math.abs(centred - view.corner[axis]) > view.span / 4 ? centred : view.corner[axis];
      view.corner[axis] = clamp(Math.round(wanted), 1, view.size - view.span + 1);
    }
    if (this.onClick) this.followed.value = 'nothing';
    this.canvas.classList.toggle('zoomed', view.span < view.size);
    const seen = [view.corner.row, view.corner.column].map((first) => `${first}–${first + view.span - 1}`);
    this.crop.textContent = view.span < view.size ? say('replay.cropped', ...seen, view.size) : '';
    drawFrame(this.canvas, view, frame);
  }

  /** @return {Cell|undefined} the action is at a collision, or else at the first piece, which is never out */
  target() {
    const {events, pieces} = this.frame;
    if (this.followed.value === 'action') return events.find(({style}) => style === 'clash')?.to ?? pieces[0].at;
    return pieces.find(({id, out}) => !out && `${id}` === this.followed.value)?.at;
  }

  /** @param {number} span */
  setSpan(span) {
    const least = Math.min(5, this.view.size);
    this.view.span = clamp(span, least, this.view.size);
    this.zoomIn.setAttribute('aria-disabled', String(this.view.span === least));
    this.zoomOut.setAttribute('aria-disabled', String(this.view.span === this.view.size));
  }

  /** @param {number} factor for the number of cells that are seen */
  zoom(factor) {
    const {span, corner} = this.view;
    this.setSpan(Math.round(span * factor));
    const shift = Math.trunc((span - this.view.span) / 2);
    this.view.corner = {row: corner.row + shift, column: corner.column + shift};
    this.show(this.frame);
  }

  /**
   * @param {number} rows
   * @param {number} columns
   * @param {Cell} from
   */
  pan(rows, columns, from = this.view.corner) {
    this.followed.value = 'nothing';
    this.view.corner = {row: from.row + rows, column: from.column + columns};
    this.show(this.frame);
  }

  /** @param {Cell} cell is brought into view */
  include({row, column}) {
    const {corner, span} = this.view;
    this.pan(
        clamp(corner.row, row - span + 1, row) - corner.row,
        clamp(corner.column, column - span + 1, column) - corner.column);
  }

  /** @param {PointerEvent} start of a drag or of a click */
  drag(start) {
    const {corner: from, span, size} = this.view;
    const pixels = this.canvas.clientWidth / (span + boardMargin);
    const [row, column] = [start.offsetY, start.offsetX].map((offset) => Math.round(offset / pixels - firstCellCentre));
    let isClick = Math.min(row, column) >= 0 && Math.max(row, column) < span;
    this.canvas.setPointerCapture(start.pointerId);
    this.canvas.onpointermove = ({x, y}) => {
      if (Math.hypot(x - start.x, y - start.y) > pixels / 2) isClick = false;
      if (!isClick && span < size) this.pan((start.y - y) / pixels, (start.x - x) / pixels, from);
    };
    this.canvas.onpointerup = () => isClick && this.onClick?.({row: from.row + row, column: from.column + column});
    this.canvas.addEventListener(
        'lostpointercapture', () => this.canvas.onpointermove = this.canvas.onpointerup = null, {once: true});
  }
}
