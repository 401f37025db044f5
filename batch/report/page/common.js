// What every page uses. Nodes are only ever made from text, never from markup, so users' text stays text.
'use strict';
/* exported byName, clamp, finishPage, onRequest, preformatted, reveal, scrollToMark, scrollable, titleOf */
/* exported verdictBadge */

/**
 * @typedef {object} PageData
 * @property {Record<string, string>} messages
 * @property {string} version
 * @property {string} assignment its title, or empty
 * @property {string} [judge]
 * @property {string[]} [failures]
 * @property {string[]} [fileNotes] about files and the roster, which are no one submitter's
 * @property {string[]} [lapses] of decisions whose submitters have gone
 */

/** @type {PageData} */
const pageData = JSON.parse(String(/** @type {Element} */ (document.getElementById('data')).textContent));

/**
 * @param {string} key of core/text/messages/
 * @param {...(string|number)} values
 * @return {string}
 */
function say(key, ...values) {
  return (pageData.messages[key] || key).replace(/\{(\d)\}/g, (_, index) => String(values[index]));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {...(Node|string)} children
 * @return {HTMLElementTagNameMap[Tag]}
 */
function make(tag, attributes, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/**
 * @param {...(Node|string)} content
 * @return {HTMLElement} which the keyboard can scroll
 */
function preformatted(...content) {
  return make('pre', {tabindex: '0'}, ...content);
}

/**
 * @param {Node} wide
 * @return {HTMLElement} which the keyboard can scroll
 */
function scrollable(wide) {
  return make('div', {class: 'scroll', tabindex: '0'}, wide);
}

/** @param {HTMLElement} box is scrolled to its first mark, once it is on the page */
function scrollToMark(box) {
  const mark = box.querySelector('mark');
  if (mark) queueMicrotask(() => box.scrollTop = mark.offsetTop - box.clientHeight / 3);
}

/**
 * @param {(Node|string)[]} summary
 * @param {() => Node[]} show is called only when it is first unfolded
 * @return {HTMLElement}
 */
function onRequest(summary, show) {
  const details = make('details', {}, make('summary', {}, ...summary));
  details.addEventListener('toggle', () => details.append(...show()), {once: true});
  return details;
}

/** @param {Element} opened is brought into view; its top, if it is taller than the window */
function reveal(opened) {
  const {top, bottom} = opened.getBoundingClientRect();
  const roomForItsRow = 64;
  if (bottom > innerHeight) scrollBy(0, Math.min(bottom - innerHeight, top - roomForItsRow));
}

/**
 * @param {string} game
 * @param {string} [situation]
 * @return {string} of the situation, or else of the game
 */
function titleOf(game, situation) {
  return game && say(`${game}.title${situation ? `.${situation}` : ''}`);
}

/** @type {(value: number, least: number, most: number) => number} */
const clamp = (value, least, most) => Math.max(least, Math.min(value, most));

/** Compares names as people expect, with 2 before 10. */
const byName = new Intl.Collator(undefined, {numeric: true}).compare;

/**
 * @param {string} verdict
 * @return {string} the class that colours it
 */
function toneOf(verdict) {
  if (verdict === 'AC' || verdict === 'VALID' || verdict === 'CLAIMED') return 'good';
  return verdict === 'MISSING' || verdict === 'JE' ? 'doubt' : 'bad';
}

/**
 * @param {string} verdict
 * @param {string} text
 * @return {HTMLElement}
 */
function verdictBadge(verdict, text = verdict) {
  return make('span', {class: `verdict ${toneOf(verdict)}`}, text);
}

/**
 * @param {string} title
 * @param {...Node} content
 */
function finishPage(title, ...content) {
  const heading = [pageData.assignment, title].filter(Boolean).join(' · ');
  document.title = `${heading} · gridrun`;
  const failures = (pageData.failures || []).map((failure) => make('li', {}, failure));
  const alarm = make('div', {class: 'alarm'}, make('p', {}, say('page.incomplete')), make('ul', {}, ...failures));
  const rules = pageData.judge ? `, ${say(`page.judge.${pageData.judge}`)}` : '';
  const footer = make('footer', {}, `gridrun ${pageData.version}${rules}`);
  const notes = pageData.fileNotes || [];
  const showNotes = () => [make('ul', {}, ...notes.map((note) => make('li', {}, note)))];
  if (notes.length > 0) content.push(onRequest([`${say('page.notes')} (${notes.length})`], showNotes));
  // A `toggle` does not bubble, and its own listeners may yet add content.
  document.addEventListener('toggle', ({target}) => {
    if (target instanceof HTMLDetailsElement && target.open) setTimeout(() => reveal(target));
  }, true);
  const main = /** @type {Element} */ (document.querySelector('main'));
  main.append(make('h1', {}, heading), failures.length > 0 ? alarm : '', ...content, footer);
}
