// Painting a choice of sentences on the article and its extract. The server decides, and says so in the draft's state.

import { isWaiting, state } from "./draft.js";
import { $, $$ } from "./site.js";

const side = $("#side");
let sentences = [];
let fillers = []; // such as "meanwhile", which is struck out unless the sentence before it is in

const sizeOf = (text) => ({ words: text.split(/\s+/).filter(Boolean).length, characters: [...text].length });

function published(element) {
  const parts = [...(element.querySelector("mark") ?? element).childNodes];
  const text = parts.map((part) => (part.dataset?.strike === "struck" ? "" : part.textContent)).join("");
  return { text, ...sizeOf(text) };
}

function readPanes() {
  if (sentences[0]?.element.isConnected) return; // the server sends them again only when it has cut the text anew
  sentences = $$("#article .sentence").map((element) => ({
    element,
    ...published(element),
    holder: document.getElementById(element.parentElement.id.replace("article", "extract")),
    isCounted: !["headline", "duplicate"].includes(element.dataset.role) && !("aside" in element.dataset),
    isChosen: element.ariaPressed === "true",
  }));
  fillers = $$("#article [data-unless]");
}

// The extract, the approved brief, or the editor's own text.
export const show = (what) => (side.dataset.shows = what);

export function shownText() {
  if (side.dataset.shows === "text") return $("#final-text").value;
  return $$(`#${side.dataset.shows} p`).map(({ textContent }) => textContent.trim()).filter(Boolean).join("\n");
}

// Each sentence comes with the percentage at which it enters, so dragging only compares numbers.
export function paintPercent(percent) {
  if (side.dataset.shows === "approved") show("extract");
  if (!state.slot) $("#fit").hidden = true; // the slider has replaced the cap
  paint((index) => state.enters[index] <= percent);
}

document.body.addEventListener("answered", () => {
  readPanes();
  show(state.shows);
  const chosen = new Set(state.chosen);
  paint((index) => chosen.has(index));
  $("#undo").hidden = state.undo === null;
  if (isWaiting("mark")) return; // the page is ahead of this answer
  sentences.forEach(({ element }, index) => {
    const pin = state.pins[index] ?? "";
    if (element.dataset.pin !== pin) element.dataset.pin = pin;
  });
});

// Only a sentence that enters or leaves is touched, so a step costs the same in a long text.
function paint(isChosen) {
  sentences.forEach((sentence, index) => {
    if (sentence.isChosen === isChosen(index)) return;
    sentence.isChosen = !sentence.isChosen;
    highlight(sentence);
    showInExtract(sentence, index);
  });
  fillers.forEach(paintFiller);
  showCount();
}

function paintFiller(filler) {
  const strike = sentences[filler.dataset.unless].isChosen ? "needed" : "struck";
  if (filler.dataset.strike === strike) return;
  filler.dataset.strike = strike;
  const index = filler.closest(".sentence").id.slice(1);
  Object.assign(sentences[index], published(sentences[index].element));
  document.getElementById(`x${index}`)?.replaceChildren(`${sentences[index].text} `);
}

function highlight({ element, isChosen }) {
  const parts = [...(element.querySelector("mark") ?? element).childNodes];
  const mark = document.createElement("mark");
  mark.append(...parts);
  element.replaceChildren(...(isChosen ? [mark] : parts));
  element.ariaPressed = isChosen;
}

function showInExtract({ element, text, holder, isChosen }, index) {
  if (isChosen) {
    const excerpt = document.createElement("span");
    excerpt.id = `x${index}`;
    excerpt.className = `excerpt ${element.dataset.role}`;
    if (element.dataset.source) excerpt.dataset.source = element.dataset.source;
    excerpt.textContent = `${text} `;
    holder.insertBefore(excerpt, [...holder.children].find((other) => Number(other.id.slice(1)) > index) ?? null);
  } else {
    document.getElementById(`x${index}`).remove();
  }
  for (let part = holder; part.id !== "extract"; part = part.parentElement) {
    part.toggleAttribute("hidden", !isChosen && !part.querySelector(".excerpt"));
  }
}

export function showCount() {
  const { headline, ...counts } = { text: countText, extract: countExtract }[side.dataset.shows]?.() ?? {};
  for (const [unit, count] of Object.entries(counts)) $(`#totals [data-unit=${unit}]`).textContent = count;
  if (!state.fit || !("words" in counts)) return;
  const { unit, limit, headline_limit: headlineLimit } = state.fit;
  const apart = headlineLimit && headline ? { sentences: 1, words: headline.words, characters: headline.characters + 1 } : {};
  if (unit in counts) showFit("length", Math.max(0, counts[unit] - (apart[unit] ?? 0)), limit);
  if (headlineLimit) showFit("headline", headline?.characters ?? 0, headlineLimit).hidden = !headline;
}

function showFit(name, used, limit) {
  const part = $(`[data-fit=${name}]`);
  part.querySelector("b").textContent = used;
  part.classList.toggle("over", used > limit);
  return part;
}

// Only the server can tell a typed text's sentences, and whether its first line is a headline.
function countText() {
  const text = $("#final-text").value.trim();
  return { ...sizeOf(text), headline: state.fit?.headline ? sizeOf(text.split("\n")[0].trim()) : null };
}

function countExtract() {
  const kept = sentences.filter(({ isChosen }) => isChosen);
  const sum = (list, name) => list.reduce((total, sentence) => total + sentence[name], 0);
  const countable = sum(sentences, "isCounted"); // headlines, duplicates and what is set aside are outside the ratio
  return {
    headline: kept[0]?.element.dataset.role === "headline" ? kept[0] : null,
    sentences: kept.length,
    words: sum(kept, "words"),
    characters: sum(kept, "characters") + Math.max(0, kept.length - 1),
    ratio: `${countable ? Math.round((100 * sum(kept, "isCounted")) / countable) : 100}%`,
  };
}

// The pane ends at the foot of the screen wherever it begins, so that its warnings are always in sight.
const fitSide = () => side.style.setProperty("--top", `${Math.max(side.getBoundingClientRect().top, $("#controls").offsetHeight)}px`);
for (const event of ["scroll", "resize"]) addEventListener(event, fitSide);
new ResizeObserver(fitSide).observe($("main"));
new ResizeObserver(([{ target }]) => target.style.setProperty("--height", `${target.offsetHeight}px`)).observe($(".pane-foot"));

readPanes();
