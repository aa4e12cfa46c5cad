// Painting a choice of sentences on the article and its extract. The server decides, and sends it in #choice.

import { $, $$ } from "./site.js";

let sentences = [];
let choice = null;

export function readPanes() {
  if (!sentences[0]?.element.isConnected) { // the server sends them again only after a split or a join
    sentences = $$("#article .sentence").map((element) => ({
      element,
      words: Number(element.dataset.words),
      characters: Number(element.dataset.characters),
      holder: document.getElementById(element.parentElement.id.replace("article", "extract")),
      isCounted: !["headline", "duplicate"].includes(element.dataset.role),
      isChosen: element.firstElementChild !== null,
    }));
  }
  choice = JSON.parse($("#choice").textContent);
}

export function showSavedPins() {
  sentences.forEach(({ element }, index) => {
    const pin = choice.pins[index] ?? "";
    if (element.dataset.pin !== pin) element.dataset.pin = pin;
  });
}

// Each sentence comes with the percentage at which it enters, so dragging only compares numbers.
export const paintPercent = (percent) => paint((index) => choice.enters[index] <= percent);

export function paintChosen() {
  const chosen = new Set(choice.chosen);
  paint((index) => chosen.has(index));
}

// Only a sentence that enters or leaves is touched, so a step costs the same in a long text.
function paint(isChosen) {
  sentences.forEach((sentence, index) => {
    if (sentence.isChosen === isChosen(index)) return;
    sentence.isChosen = !sentence.isChosen;
    highlight(sentence);
    showInExtract(sentence, index);
  });
  showCount();
}

function highlight({ element, isChosen }) {
  const text = element.textContent;
  element.replaceChildren(isChosen ? Object.assign(document.createElement("mark"), { textContent: text }) : text);
  element.setAttribute("aria-pressed", isChosen);
}

function showInExtract({ element, holder, isChosen }, index) {
  if (isChosen) {
    const excerpt = document.createElement("span");
    excerpt.id = `x${index}`;
    excerpt.className = `excerpt ${element.dataset.role}`;
    excerpt.textContent = `${element.textContent} `;
    holder.insertBefore(excerpt, [...holder.children].find((other) => Number(other.id.slice(1)) > index) ?? null);
  } else {
    document.getElementById(`x${index}`).remove();
  }
  for (let part = holder; part.id !== "extract"; part = part.parentElement) {
    part.toggleAttribute("hidden", !isChosen && !part.querySelector(".excerpt"));
  }
}

function showCount() {
  const kept = sentences.filter(({ isChosen }) => isChosen);
  const sum = (list, name) => list.reduce((total, sentence) => total + sentence[name], 0);
  const countable = sum(sentences, "isCounted"); // headlines and duplicates are outside the ratio
  const counts = {
    sentences: kept.length,
    words: sum(kept, "words"),
    characters: sum(kept, "characters") + Math.max(0, kept.length - 1),
    ratio: `${countable ? Math.round((100 * sum(kept, "isCounted")) / countable) : 100}%`,
  };
  for (const [unit, count] of Object.entries(counts)) $(`#count [data-unit=${unit}]`).textContent = count;
}

readPanes();
