// In a conflict, each version marks what the other lacks, and opens at the first such place.

import { $, $$ } from "./site.js";

const RUN = 4; // so many words in a row that both have are no part of a change

const wordsOf = (text) => text.trim().split(/(?<=\S)(?=\s)/);
const alike = (one, other) => [...one, null].findIndex((word, n) => word === null || word.trim() !== other[n]?.trim());
const runsOf = (words) => words.map((_, n) => words.slice(n, n + RUN).map((word) => word.trim()).join(" "));

// For each word, whether it is part of a change.
function changed(text, otherText) {
  const [words, other] = [text, otherText].map(wordsOf);
  const start = alike(words, other);
  const end = words.length - alike(words.slice(start).reverse(), other.slice(start).reverse());
  const [runs, lines] = [new Set(runsOf(other)), new Set(otherText.split("\n"))];
  const beginsRun = runsOf(words).map((run) => runs.has(run));
  const isInLine = text.split("\n").flatMap((line) => (line.trim() ? wordsOf(line).map(() => lines.has(line)) : []));
  const between = words.map((_, n) => n >= start && n < end);
  const fresh = between.map((is, n) => is && !isInLine[n] && !beginsRun.slice(Math.max(0, n - RUN + 1), n + 1).includes(true));
  return fresh.includes(true) || words.length !== other.length ? fresh : between; // the same words, in another order
}

function mark(box, text, otherText) {
  const [words, isChanged] = [wordsOf(text), changed(text, otherText)];
  box.replaceChildren();
  for (let start = 0, end; start < words.length; start = end) {
    end = isChanged.indexOf(!isChanged[start], start);
    if (end < 0) end = words.length;
    const textContent = words.slice(start, end).join("");
    box.append(isChanged[start] ? Object.assign(document.createElement("mark"), { textContent }) : textContent);
  }
  box.scrollTop = (box.querySelector("mark")?.offsetTop ?? 0) - 30;
}

export function markDifferences(myText) {
  if (!$("#my-text")) return;
  const theirText = $("#their-text").textContent;
  const isSame = theirText.trim() === myText.trim();
  $("#same-text").hidden = !isSame;
  $("#conflict .versions").hidden = isSame;
  mark($("#my-text"), myText, theirText);
  mark($("#their-text"), theirText, myText);
}

// A refused form holds the editor's own version in its fields.
for (const box of $$("form .theirs .reading")) {
  const fields = [...box.closest("form").querySelectorAll("input[type=text], textarea, option:checked")];
  mark(box, box.textContent, fields.map((field) => field.label ?? field.value).join("\n"));
}
