// The table of submitters: sortable, filterable, and each row opens into its details.
/* global byName, make, say */
/* exported SubmitterTable, inPortions */

/**
 * @template Row
 * @typedef {object} Column
 * @property {string} title
 * @property {(row: Row) => string|number} value what it is sorted by, and shows unless it has `show`
 * @property {(row: Row) => Node|string} [show]
 * @property {boolean} [numeric]
 */

/** @typedef {{text: string, verdict: string}} Filter the text is in lower case; either may be empty */

/** @template Row */
class SubmitterTable {
  /**
   * @param {object} parts
   * @param {Row[]} parts.rows
   * @param {Column<Row>[]} parts.columns the first is the name
   * @param {string[]} parts.verdicts to offer as filters
   * @param {(row: Row, filter: Filter) => boolean} parts.matches
   * @param {(row: Row, filter: Filter) => Node} parts.details is called only when a row is opened
   */
  constructor(parts) {
    this.parts = parts;
    this.sortedBy = 0;
    this.direction = 1;
    /** @type {Set<Row>} */
    this.opened = new Set(parts.rows.length === 1 ? parts.rows : []);
    this.rowElements = new Map(parts.rows.map((row) => [row, this.makeRow(row)]));
    this.headings = parts.columns.map((column, index) => this.makeHeading(column, index));

    this.search =
        make('input', {'type': 'search', 'placeholder': say('page.filter'), 'aria-label': say('page.filter')});
    const choices = parts.verdicts.map((verdict) => make('option', {}, verdict));
    const any = make('option', {value: ''}, say('page.any-verdict'));
    this.verdict = make('select', {'aria-label': say('page.verdict')}, any, ...choices);
    this.search.oninput = this.verdict.onchange = () => this.refresh();
    this.count = make('span', {class: 'faint', role: 'status'});
    this.body = make('tbody', {});

    const table = make('table', {id: 'submitters'}, make('thead', {}, make('tr', {}, ...this.headings)), this.body);
    const bar = make('div', {class: 'bar'}, this.search, this.verdict, this.count);
    this.element = make('section', {}, bar, make('div', {class: 'scroll'}, table));
    this.refresh();
  }

  /**
   * @param {Column<Row>} column
   * @param {number} index
   * @return {HTMLElement}
   */
  makeHeading(column, index) {
    const button = make('button', {}, column.title);
    button.onclick = () => {
      this.direction = this.sortedBy === index ? -this.direction : 1;
      this.sortedBy = index;
      this.refresh();
    };
    return make('th', {class: column.numeric ? 'number' : ''}, button);
  }

  /**
   * @param {Row} row
   * @return {HTMLElement}
   */
  makeRow(row) {
    const cells = this.parts.columns.map((column, index) => {
      const content = column.show ? column.show(row) : String(column.value(row));
      const cell = index === 0 ? make('button', {class: 'opener'}, content) : content;
      return make('td', {class: column.numeric ? 'number' : ''}, cell);
    });
    const element = make('tr', {class: 'row'}, ...cells);
    element.onclick = () => {
      if (this.opened.delete(row)) {
        /** @type {Element} */ (element.nextElementSibling).remove();
      } else {
        this.opened.add(row);
      }
      element.after(...this.showDetails(row, element));
    };
    return element;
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
    const open = this.opened.has(row);
    /** @type {Element} */ (element.querySelector('.opener')).setAttribute('aria-expanded', String(open));
    if (!open) return [];
    const cell = make('td', {colspan: String(this.parts.columns.length)}, this.parts.details(row, this.filter()));
    return [make('tr', {class: 'opened'}, cell)];
  }

  refresh() {
    const {value, numeric} = this.parts.columns[this.sortedBy];
    const filter = this.filter();
    const rows = this.parts.rows.filter((row) => this.parts.matches(row, filter));
    /** @type {(a: Row, b: Row) => number} */
    const compare = (a, b) => numeric ? Number(value(a)) - Number(value(b)) : byName(`${value(a)}`, `${value(b)}`);
    rows.sort((a, b) => this.direction * compare(a, b));

    this.headings.forEach((heading) => heading.removeAttribute('aria-sort'));
    this.headings[this.sortedBy].setAttribute('aria-sort', this.direction > 0 ? 'ascending' : 'descending');
    this.count.textContent = say('page.shown', rows.length, this.parts.rows.length);
    this.body.replaceChildren();
    for (const row of rows) {
      const element = /** @type {HTMLElement} */ (this.rowElements.get(row));
      this.body.append(element, ...this.showDetails(row, element));
    }
  }
}

/**
 * Fills `parent` a portion at a time, so that a very long list costs nothing until it is asked for.
 * @template Item
 * @param {Element} parent
 * @param {Item[]} items
 * @param {(item: Item) => Node} show
 * @param {number} portion
 * @return {HTMLElement} the button for the next portion, which is hidden when there is none
 */
function inPortions(parent, items, show, portion = 200) {
  const button = make('button', {});
  let shown = 0;
  const showMore = () => {
    parent.append(...items.slice(shown, shown += portion).map(show));
    button.hidden = shown >= items.length;
    button.textContent = say('page.more', Math.min(portion, items.length - shown));
  };
  button.onclick = showMore;
  showMore();
  return button;
}
