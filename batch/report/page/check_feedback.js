// One submitter's page of `check --feedback`: their inputs, and hints at what those do not test.
/* global Player, finishPage, inPortions, make, onRequest, pageData, say, showOwnMark, toneOf, verdictBadge */

/** @typedef {{name: string, verdict: string, detail: string, replay?: Replay}} OwnCase */
/** @typedef {{topic: string, total: number, missed: string[], forfeited: string[], partial: string[]}} Topic */
/**
 * @typedef {OwnMark & {strength?: string, notes: string, cases: OwnCase[], topics: Topic[]}} Own
 */

const own = /** @type {PageData & Own} */ (pageData);

/**
 * @param {OwnCase} one
 * @return {Node}
 */
function showOwnCase({name, verdict, detail, replay}) {
  const heading = make('p', {}, verdictBadge(verdict), ' ', make('b', {}, name), ` · ${say(`page.means.${verdict}`)}`);
  const player = replay ? onRequest([say('page.right-play')], () => [new Player(replay).element]) : '';
  return make('li', {}, heading, detail ? make('p', {}, detail) : '', player);
}

/**
 * @param {'missed'|'forfeited'|'partial'} kind
 * @return {HTMLElement[]} the mistakes of that kind, by topic
 */
function showHints(kind) {
  const topics = own.topics.filter((topic) => topic[kind].length > 0).map(({topic, total, [kind]: sentences}) => {
    const summary =
        make('summary', {}, make('b', {}, topic), ` · ${say(`page.topic-${kind}`, sentences.length, total)}`);
    return make('details', {}, summary, make('ul', {}, ...sentences.map((sentence) => make('li', {}, sentence))));
  });
  const heading = [make('h2', {}, say(`page.hints.${kind}`)), make('p', {}, say(`page.hints.${kind}-key`))];
  return topics.length > 0 ? [make('section', {id: kind}, ...heading, ...topics)] : [];
}

function showFeedback() {
  const list = make('ul', {class: 'own-cases'});
  /** @type {(one: OwnCase) => number} */
  const isGood = ({verdict}) => Number(toneOf(verdict) === 'good');
  const more = inPortions(list, own.cases.sort((a, b) => isGood(a) - isGood(b)), showOwnCase);
  const content = [
    ...showOwnMark(own, ''), ...[own.strength, own.notes].filter(Boolean).map((text) => make('p', {}, String(text))),
    ...(own.cases.length > 0 ? [make('h2', {}, say('page.own-inputs')), list, more] : [])
  ];
  finishPage(own.title, ...content, ...showHints('forfeited'), ...showHints('missed'), ...showHints('partial'));
}

showFeedback();
