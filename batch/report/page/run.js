// The page of `run`, `solve` and `gen`: each case's answer, after those that are invalid or have a warning.
/* global caseColumns, DataTable, finishPage, make, pageData, say, verdictBadge */

const answered = /** @type {PageData & {cases: CaseRow[]}} */ (pageData);

function showAnswers() {
  const cases = answered.cases.sort((a, b) => Number(!a[4]) - Number(!b[4]));
  const invalid = cases.filter(([, verdict]) => verdict === 'INVALID').length;
  const table = new DataTable({
    id: 'cases',
    rows: cases,
    columns: caseColumns(),
    verdicts: ['INVALID', 'VALID'],
    matches: ([name, own, , , detail], {text, verdict}) =>
        (!verdict || own === verdict) && `${name}\n${detail}`.toLowerCase().includes(text),
  });
  const summary = make('div', {class: 'bar', id: 'summary'}, say('page.answered', cases.length - invalid));
  if (invalid > 0) summary.append(verdictBadge('INVALID', say('page.invalid', invalid)));
  const warned = cases.filter(([, verdict, , , detail]) => verdict === 'VALID' && detail).length;
  if (warned > 0) summary.append(make('span', {class: 'verdict doubt'}, say('page.warned', warned)));
  finishPage(say('page.run'), summary, table.element);
}

showAnswers();
