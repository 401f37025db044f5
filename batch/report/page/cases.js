// The columns of a table of cases.
/* global make, say, titleOf, toneOf, verdictBadge */
/* exported caseColumns */

/** @typedef {[name: string, verdict: string, game: string, answer: string, detail: string]} CaseRow */

/** @return {Column<CaseRow>[]} sorted so that the cases that need attention come first */
function caseColumns() {
  return [
    {title: say('page.case'), value: ([name]) => name},
    {
      title: say('page.verdict'),
      value: ([, verdict]) => `${toneOf(verdict) === 'good' ? 2 : 1} ${verdict}`,
      show: ([, verdict]) => verdictBadge(verdict),
      sorted: 1
    },
    {title: say('page.game'), value: (one) => one[2], show: (one) => make('span', {class: 'game'}, titleOf(one[2]))},
    {title: say('page.answer'), value: (one) => one[3], show: (one) => make('span', {class: 'mono'}, one[3])},
    {title: say('page.detail'), value: (one) => one[4]},
  ];
}
