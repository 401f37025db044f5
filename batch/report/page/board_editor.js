// The starting board, on which pieces are placed by clicking or by keyboard. The engine makes and judges each change.
/* global Viewport, make, say, unpackFrames */
/* exported BoardEditor */

/** @typedef {{action: string, piece: number, row: number, column: number}} BoardEdit */

class BoardEditor {
  /** @param {(edit: BoardEdit) => string} apply returns why the change cannot be made, if it cannot */
  constructor(apply) {
    this.apply = apply;
    /** @type {Viewport|undefined} */
    this.viewport = undefined;
    /** @type {Piece|undefined} */
    this.picked = undefined;
    this.stage = make('div', {class: 'stage'});
    this.status = make('p', {id: 'placing', role: 'status'});
    this.cell = ['row', 'column'].map((id) => make('input', {id, type: 'number', min: '1', value: '1', required: ''}));
    const labels = this.cell.map((input) => make('label', {}, `${say(`handout.${input.id}`)} `, input));
    const [turn, remove] = ['turn', 'remove'].map((action) => {
      return Object.assign(
          make('button', {type: 'button'}, say(`handout.${action}`)), {onclick: () => this.change(action)});
    });
    this.turn = turn;
    this.remove = remove;
    const form =
        make('form', {class: 'bar'}, ...labels, make('button', {}, say('handout.click-cell')), this.turn, this.remove);
    form.onsubmit = (event) => {
      event.preventDefault();
      const cell = {row: this.cell[0].valueAsNumber, column: this.cell[1].valueAsNumber};
      this.viewport?.include(cell);
      this.click(cell);
    };
    this.element = make('div', {id: 'board'}, this.stage, this.status, form);
  }

  /** @param {Replay} [board] */
  show(board) {
    this.element.hidden = !board;
    this.picked = undefined;
    if (!board) return;
    const [frame] = unpackFrames(board);
    if (this.viewport?.view.size !== board.size) {
      this.viewport = new Viewport(board, frame, (cell) => this.click(cell));
      this.stage.replaceChildren(this.viewport.canvas, this.viewport.controls);
      for (const input of this.cell) input.max = String(board.size);
    }
    this.draw(frame);
  }

  /** @param {Frame} frame */
  draw(frame) {
    const {picked} = this;
    this.viewport?.show({...frame, ringed: picked?.at});
    this.status.textContent = say(picked ? 'handout.picked' : 'handout.how-to-place');
    this.status.className = 'faint';
    this.turn.hidden = !picked?.facing;
    this.remove.hidden = !picked?.id;
  }

  /** @param {Cell} cell */
  click(cell) {
    const {frame} = /** @type {Viewport} */ (this.viewport);
    const piece = frame.pieces.find(({at}) => at.row === cell.row && at.column === cell.column);
    if (!piece) return this.change(this.picked ? 'move' : 'add', cell);
    this.picked = piece.id === this.picked?.id ? undefined : piece;
    this.draw(frame);
  }

  /**
   * @param {string} action
   * @param {Cell} cell
   */
  change(action, cell = {row: 0, column: 0}) {
    const {picked} = this;
    const fault = this.apply({action, piece: picked?.id ?? 0, ...cell});
    if (fault) {
      this.status.textContent = say('handout.cannot-place', fault);
      this.status.className = 'bad';
    } else if (action === 'turn' && picked) {
      this.click(picked.at);
      this.turn.focus();
    } else if (action === 'remove') {
      this.cell[0].focus();
    }
  }
}
