// A table that can be sorted and filtered, and whose rows open into details.
/* global byName, make, reveal, say */
/* exported DataTable, inPortions */

/**
 * @template Row
 * @typedef {object} Column
 * @property {string} title
 * @property {(row: Row) => string|number} value what it is sorted by, and shows unless it has `show`
 * @property {(row: Row) => Node|string} [show]
 * @property {boolean} [numeric]
 * @property {boolean} [prose] among many columns, it gets a line of its own below the rest of its row
 * @property {1|-1} [sorted] the table starts sorted by it, in this direction
 */

/** @typedef {{text: string, verdict: string}} Filter the text is in lower case; either may be empty */

/** @type {(column: {numeric?: boolean, prose?: boolean}) => string} */
const kindOf = ({numeric, prose}) => numeric ? 'number' : prose ? 'prose' : '';

/** @template Row */
class DataTable {
  /**
   * @param {object} parts
   * @param {string} [parts.id]
   * @param {Row[]} parts.rows
   * @param {Column<Row>[]} parts.columns the first is the name; one that is empty in every row is left out
   * @param {number} [parts.portion] how many rows are shown at a time
   * @param {string[]} [parts.verdicts] to offer as filters
   * @param {(row: Row, filter: Filter) => boolean} [parts.matches] without it there are no filters
   * @param {(row: Row, filter: Filter) => Node} [parts.details] is called only when a row is opened
   */
  constructor(parts) {
    this.parts = parts;
    this.columns = parts.columns.filter(({value}, index) => index === 0 || parts.rows.some((row) => value(row) !== ''));
    this.sortedBy = this.columns.find(({sorted}) => sorted) || this.columns[0];
    /** @type {number} */
    this.direction = this.sortedBy.sorted || 1;
    /** @type {Set<Row>} */
    this.opened = new Set(parts.rows.length === 1 ? parts.rows : []);
    /** @type {Map<Row, HTMLElement>} */
    this.rowElements = new Map();
    this.headings = this.columns.map((column) => this.makeHeading(column));

    this.search =
        make('input', {'type': 'search', 'placeholder': say('page.filter'), 'aria-label': say('page.filter')});
    const choices = (parts.verdicts || []).map((verdict) => make('option', {}, verdict));
    const any = make('option', {value: ''}, say('page.any-verdict'));
    this.verdict = make('select', {'aria-label': say('page.verdict')}, any, ...choices);
    this.search.oninput = this.verdict.onchange = () => this.refresh();
    this.count = make('span', {class: 'faint', role: 'status'});
    this.body = make('tbody', {});
    this.more = make('div', {});

    const head = make('thead', {}, make('tr', {}, ...this.headings));
    const bar = parts.matches ? make('div', {class: 'bar'}, this.search, this.verdict, this.count) : '';
    const mostBesideProse = 7;
    const shortColumns = this.columns.filter(({prose}) => !prose).length;
    const table = make('table', {class: shortColumns > mostBesideProse ? 'data crowded' : 'data'}, head, this.body);
    table.style.setProperty('--columns', String(shortColumns));
    this.element = make('section', parts.id ? {id: parts.id} : {}, bar, table, this.more);
    this.refresh();
  }

  /**
   * @param {Column<Row>} column
   * @return {HTMLElement}
   */
  makeHeading(column) {
    const button = make('button', {}, column.title);
    button.onclick = () => {
      this.direction = this.sortedBy === column ? -this.direction : 1;
      this.sortedBy = column;
      this.refresh();
    };
    return make('th', {class: kindOf(column)}, button);
  }

  /**
   * @param {Row} row
   * @return {HTMLElement}
   */
  makeRow(row) {
    const cells = this.columns.map((column, index) => {
      const content = column.show ? column.show(row) : String(column.value(row));
      const cell = index === 0 && this.parts.details ? make('button', {class: 'opener'}, content) : content;
      // A cell that may be drawn away from its heading carries its title.
      return make('td', {'class': kindOf(column), 'data-title': column.title}, ...(cell ? [cell] : []));
    });
    const element = make('tr', {class: 'row'}, ...cells);
    if (this.parts.details) element.onclick = () => this.setOpen(row, !this.opened.has(row));
    this.rowElements.set(row, element);
    return element;
  }

  /**
   * An open row's details are made afresh.
   * @param {Row} row
   * @param {boolean} open
   */
  setOpen(row, open) {
    const element = /** @type {HTMLElement} */ (this.rowElements.get(row));
    if (this.opened.delete(row)) element.nextElementSibling?.remove();
    if (open) this.opened.add(row);
    const details = this.showDetails(row, element);
    element.after(...details);
    details.forEach(reveal);
  }

  /** @return {Filter} */
  filter() {
    return {text: this.search.value.normalize().trim().toLowerCase(), verdict: this.verdict.value};
  }

  /**
   * @param {Row} row
   * @param {HTMLElement} element
   * @return {HTMLElement[]} what goes below the row
   */
  showDetails(row, element) {
    if (!this.parts.details) return [];
    const open = this.opened.has(row);
    /** @type {Element} */ (element.querySelector('.opener')).setAttribute('aria-expanded', String(open));
    if (!open) return [];
    const cell = make('td', {colspan: String(this.columns.length)}, this.parts.details(row, this.filter()));
    return [make('tr', {class: 'opened'}, cell)];
  }

  refresh() {
    const {matches, portion} = this.parts;
    const {value, numeric} = this.sortedBy;
    const filter = this.filter();
    const rows = this.parts.rows.filter((row) => !matches || matches(row, filter));
    /** @type {(a: Row, b: Row) => number} */
    const compare = (a, b) => numeric ? Number(value(a)) - Number(value(b)) : byName(`${value(a)}`, `${value(b)}`);
    rows.sort((a, b) => this.direction * compare(a, b));

    this.headings.forEach((heading) => heading.removeAttribute('aria-sort'));
    const order = this.direction > 0 ? 'ascending' : 'descending';
    this.headings[this.columns.indexOf(this.sortedBy)].setAttribute('aria-sort', order);
    this.count.textContent = say('page.shown', rows.length, this.parts.rows.length);
    this.body.replaceChildren();
    this.more.replaceChildren(inPortions(this.body, rows, (row) => {
      const element = this.rowElements.get(row) || this.makeRow(row);
      return [element, ...this.showDetails(row, element)];
    }, portion));
  }
}

/**
 * Fills `parent` a portion at a time, so that a very long list costs nothing until it is asked for.
 * @template Item
 * @param {Element} parent
 * @param {Item[]} items
 * @param {(item: Item) => Node|Node[]} show
 * @param {number} portion
 * @return {HTMLElement} the button for the next portion, which is hidden when there is none
 */
function inPortions(parent, items, show, portion = 200) {
  const button = make('button', {class: 'more'});
  let shown = 0;
  /** @type {(count: number) => void} */
  const showMore = (count) => {
    parent.append(...items.slice(shown, shown += count).flatMap(show));
    button.hidden = shown >= items.length;
    button.textContent = say('page.more', Math.min(Math.max(portion, 200), items.length - shown));
  };
  button.onclick = () => showMore(Math.max(portion, 200));
  showMore(portion);
  return button;
}
