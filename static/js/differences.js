// In a conflict, each version marks what the other lacks, and opens at the first such place.

import { $, $$ } from "./site.js";

const RUN = 4; // so many words in a row that both have are no part of a change

const wordsOf = (text) => text.trim().split(/(?<=\S)(?=\s)/);
const alike = (one, other) => [...one, null].findIndex((word, n) => word === null || word.trim() !== other[n]?.trim());
const runsOf = (words) => words.map((_, n) => words.slice(n, n + RUN).map((word) => word.trim()).join(" "));

// For each item, whether the others have it too. Each of those answers for one, so that a repeat is a change.
function shared(items, others) {
  const left = new Map();
  for (const other of others) left.set(other, (left.get(other) ?? 0) + 1);
  return items.map((item) => left.set(item, (left.get(item) ?? 0) - 1).get(item) >= 0);
}

// For each word, whether it is part of a change.
function changed(text, otherText) {
  const both = [text, otherText].map(wordsOf);
  const start = alike(...both);
  const tail = alike(...both.map((words) => words.slice(start).reverse()));
  const [middle, other] = both.map((words) => words.slice(start, words.length - tail));
  const [lines, otherLines] = [middle, other].map((words) => words.join("").split("\n").filter((line) => line.trim()));
  const isInLine = shared(lines, otherLines).flatMap((is, n) => wordsOf(lines[n]).map(() => is));
  const beginsRun = shared(runsOf(middle), runsOf(other));
  const fresh = middle.map((_, n) => !isInLine[n] && !beginsRun.slice(Math.max(0, n - RUN + 1), n + 1).includes(true));
  const isReordered = !fresh.includes(true) && middle.length === other.length;
  return both[0].map((_, n) => n - start in fresh && (isReordered || fresh[n - start]));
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
