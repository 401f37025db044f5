// Marks as the pages of `check` and `grade` both show them.
/* global inPortions, make, pageData, say */
/* exported countStudents, markColumns, showNeeds, showOwnMark */

/**
 * @typedef {object} Mark
 * @property {string} submitter
 * @property {string} id
 * @property {string} score
 * @property {string} points
 * @property {string} remarks on lateness, and on what the teacher decided
 * @property {string} review
 * @property {string} need why a person is needed: `review`, `unmatched`, `lapsed`, or empty
 * @property {boolean} absent on the roster, with no hand-in
 */
/** @typedef {{title: string, score: string, standing: string, comment: string, notRead: string[]}} OwnMark */

/**
 * @param {Mark[]} marks
 * @return {string}
 */
function countStudents(marks) {
  const absent = marks.filter((one) => one.absent).length;
  const submitters = `${say('page.submitters')}: ${marks.length - absent}`;
  return absent > 0 ? `${submitters} · ${say('page.absent')}: ${absent}` : submitters;
}

/** @return {Column<Mark>[]} */
function markColumns() {
  return [
    {title: say('page.score'), value: (one) => one.score, numeric: true},
    {title: say('page.points'), value: (one) => one.points, numeric: true},
    {title: say('page.id'), value: (one) => one.id},
  ];
}

/**
 * @param {Mark[]} marks
 * @return {Node[]} what needs a person, if anything does
 */
function showNeeds(marks) {
  const lists = ['review', 'unmatched', 'lapsed'].flatMap((need) => {
    const items =
        marks.filter((one) => one.need === need).map((one) => [one.submitter, one.review || say('verdict.JE')]);
    if (need === 'lapsed') items.push(...(pageData.lapses || []).map((lapse) => ['', lapse]));
    const list = make('ul', {});
    const more =
        inPortions(list, items, ([name, why]) => make('li', {}, name ? make('b', {}, `${name}: `) : '', why), 10);
    return items.length > 0 ? [make('h3', {}, `${say(`page.need.${need}`)} (${items.length})`), list, more] : [];
  });
  return lists.length > 0 ? [make('section', {id: 'needs'}, make('h2', {}, say('page.needs')), ...lists)] : [];
}

/**
 * @param {OwnMark} own
 * @param {string} beside the score
 * @return {Node[]}
 */
function showOwnMark({score, standing, comment, notRead}, beside) {
  const scored = score ? [`${say('page.score')}: `, make('b', {}, score), beside && ' · '] : [];
  const nodes = [make('p', {class: 'own-score'}, ...scored, beside), ...(standing ? [make('p', {}, standing)] : [])];
  const said = [make('h2', {}, say('page.comment')), make('p', {class: 'comment'}, comment)];
  const files = [make('h2', {}, say('page.not-read')), make('ul', {}, ...notRead.map((file) => make('li', {}, file)))];
  return [...nodes, ...(comment ? said : []), ...(notRead.length > 0 ? files : [])];
}
