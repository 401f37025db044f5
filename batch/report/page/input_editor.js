// A text box with numbered lines, one of which may be marked.
/* global make */
/* exported InputEditor */

class InputEditor {
  /**
   * @param {string} id
   * @param {(text: string) => void} onChange
   */
  constructor(id, onChange) {
    this.box = make(
        'textarea', {id, rows: '12', wrap: 'off', spellcheck: 'false', autocapitalize: 'off', autocomplete: 'off'});
    this.numbers = make('div', {'class': 'numbers', 'aria-hidden': 'true'});
    this.element = make('div', {class: 'editor'}, this.numbers, this.box);
    this.box.oninput = () => onChange(this.box.value);
    this.box.onscroll = () => this.numbers.scrollTop = this.box.scrollTop;
  }

  /**
   * @param {number} marked line, from 1; or 0
   * @return {string} its text
   */
  mark(marked) {
    const mostNumbered = 5000;
    const lines = this.box.value.split('\n', Math.max(marked, mostNumbered));
    this.numbers.textContent = lines.slice(0, mostNumbered).map((_, index) => `${index + 1}\n`).join('') + '\n\n';
    this.numbers.scrollTop = this.box.scrollTop;
    this.box.style.setProperty('--marked-line', String(marked > 0 ? marked - 1 : -9));
    this.box.setAttribute('aria-invalid', String(marked > 0));
    return lines[marked - 1] || '';
  }
}
