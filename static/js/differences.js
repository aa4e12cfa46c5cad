// In a conflict, each version opens where the two begin to differ.

import { $ } from "./site.js";

const wordsOf = (text) => text.trim().split(/(?<=\S)(?=\s)/);
const alike = (one, other) => [...one, null].findIndex((word, n) => word === null || word.trim() !== other[n]?.trim());

export function markDifferences(myText) {
  if (!$("#my-text")) return;
  const [mine, theirs] = [myText, $("#their-text").textContent].map(wordsOf);
  const start = alike(mine, theirs);
  const end = alike(mine.slice(start).reverse(), theirs.slice(start).reverse());
  for (const [box, words] of [[$("#my-text"), mine], [$("#their-text"), theirs]]) {
    const part = (...ends) => words.slice(...ends).join("");
    const mark = Object.assign(document.createElement("mark"), { textContent: part(start, words.length - end) });
    box.replaceChildren(part(0, start), mark, part(words.length - end));
    box.scrollTop = mark.offsetTop - 30;
  }
}
