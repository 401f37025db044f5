// Marks as the pages of `check` and `grade` both show them.
/* global inPortions, make, pageData, say */
/* exported countStudents, markColumns, showArithmetic, showNeeds, showOwnMark */

/**
 * @typedef {object} Mark
 * @property {string} submitter
 * @property {string} id
 * @property {string} owners their ids and names
 * @property {string} score
 * @property {string} arithmetic that gives the computed score
 * @property {string} points
 * @property {string} cell what --upload did with them
 * @property {string} remarks on lateness, and on what the teacher decided
 * @property {string} review
 * @property {string} need why a person is needed: `review`, `unmatched`, `lapsed`, or empty
 * @property {boolean} absent on the roster, with no hand-in
 */
/**
 * @typedef {object} OwnMark
 * @property {string} title
 * @property {string} owners
 * @property {string} score
 * @property {string} arithmetic
 * @property {string} standing
 * @property {string} comment
 * @property {string[]} notRead
 */

/**
 * @param {Mark[]} marks
 * @return {string}
 */
function countStudents(marks) {
  const absent = marks.filter((one) => one.absent).length;
  const submitters = `${say('page.submitters')}: ${marks.length - absent}`;
  return absent > 0 ? `${submitters} · ${say('page.absent')}: ${absent}` : submitters;
}

/**
 * @param {Mark} mark
 * @return {string} unless the row names them already
 */
function newOwners({owners, submitter, id}) {
  return [submitter, id, `${id} ${submitter}`].includes(owners) ? '' : owners;
}

/**
 * @param {Mark} mark
 * @return {Node|string}
 */
function showOwners(mark) {
  const words = newOwners(mark).split(/( )/).map((word) => word.trim() ? make('span', {class: 'whole'}, word) : word);
  return newOwners(mark) && make('span', {}, ...words);
}

/**
 * @param {{arithmetic: string}} mark
 * @return {Node[]}
 */
function showArithmetic({arithmetic}) {
  return arithmetic ? [make('p', {class: 'arithmetic'}, arithmetic)] : [];
}

/** @return {Column<Mark>[]} */
function markColumns() {
  return [
    {title: say('page.score'), value: (one) => one.score, numeric: true},
    {title: say('page.points'), value: (one) => one.points, numeric: true},
    {title: say('page.cell'), value: (one) => one.cell},
    {title: say('page.id'), value: (one) => one.id, show: (one) => one.id && make('span', {class: 'whole'}, one.id)},
    {title: say('page.owners'), value: newOwners, show: showOwners},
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
function showOwnMark(own, beside) {
  const {owners, score, standing, comment, notRead} = own;
  const scored = score ? [`${say('page.score')}: `, make('b', {}, score), beside && ' · '] : [];
  const nodes = [make('p', {class: 'own-score'}, ...scored, beside), ...showArithmetic(own)];
  if (owners) nodes.unshift(make('p', {id: 'owners'}, owners));
  if (standing) nodes.push(make('p', {id: 'standing'}, standing));
  const said = [make('h2', {}, say('page.comment')), make('p', {class: 'comment'}, comment)];
  const files = [make('h2', {}, say('page.not-read')), make('ul', {}, ...notRead.map((file) => make('li', {}, file)))];
  return [...nodes, ...(comment ? said : []), ...(notRead.length > 0 ? files : [])];
}
