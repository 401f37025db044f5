// The page of `replay` and of `hunt`.
/* global finishPage, pageData, showExplanation */

const replayed = /** @type {PageData & Explanation & {title: string}} */ (pageData);
finishPage(replayed.title, ...showExplanation(replayed));
