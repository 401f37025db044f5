// One submitter's page of `grade --feedback`: what to fix first, and a few inputs to fix it with.
/* global finishPage, make, pageData, preformatted, say, showExplanation, showFailure, showOwnMark, verdictBadge */

/** @typedef {{cause: string, words: string, notes: string, next: string}} Problem the cause is the hunt's */
/**
 * @typedef {object} OwnGrade
 * @property {string} file
 * @property {string} passed in words
 * @property {Problem[]} problems what to fix, in order
 * @property {string} message the compiler's
 * @property {string[]} remarks the limits, and the notes
 * @property {FailedRun[]} revealed
 * @property {string} hidden words about the others
 * @property {Explanation} [explanation]
 * @property {{attempt: number, file: string, verdict: string, score: string}[]} earlier
 */

const ownGrade = /** @type {PageData & OwnMark & OwnGrade} */ (pageData);

/**
 * @param {Problem} problem
 * @return {Node}
 */
function showProblem({cause, words, notes, next}) {
  const [first, ...rest] = [cause, words, notes, next].filter(Boolean);
  return make('li', {}, make('b', {}, first), ...rest.map((text) => make('p', {}, text)));
}

function showOwnGrade() {
  const {passed, problems, message, revealed, hidden, explanation, earlier} = ownGrade;
  const content = showOwnMark(ownGrade, passed);
  if (problems.length > 0) {
    content.push(make('h2', {}, say('page.fix-first')), make('ol', {class: 'problems'}, ...problems.map(showProblem)));
  }
  if (message) content.push(make('h2', {}, say('page.compiler')), preformatted(message));
  content.push(
      ...ownGrade.remarks.map((remark) => make('p', {}, remark)), make('p', {class: 'mono faint'}, ownGrade.file));
  if (explanation) content.push(make('h2', {}, say('page.counterexample')), ...showExplanation(explanation));
  if (revealed.length > 0) content.push(make('h2', {}, say('page.smallest-failures')), ...revealed.map(showFailure));
  if (hidden) content.push(make('p', {class: 'faint'}, hidden));
  if (earlier.length > 0) {
    const items = earlier.map(({attempt, file, verdict, score}) => {
      const words = verdictBadge(verdict, say(`verdict.${verdict}`));
      return make('li', {}, `${say('page.earlier', attempt)} · ${file} · `, words, ` · ${say('page.score')} ${score}`);
    });
    content.push(make('h2', {}, say('page.earlier-attempts')), make('ul', {}, ...items));
  }
  finishPage(ownGrade.title, ...content);
}

showOwnGrade();
