// The length controls. Each sentence carries the percentage at which it enters, so dragging only compares numbers.

import { $, $$ } from "./site.js";

const form = $("#controls");
const { percent: slider, unit, amount } = form.elements;
let sentences = [];
let isDragging = false;

function readSentences() {
  sentences = $$("#article .sentence").map((element) => ({
    element,
    enters: Number(element.dataset.enters),
    words: Number(element.dataset.words),
    characters: Number(element.dataset.characters),
    paragraph: element.parentElement.dataset.paragraph,
    isCounted: !["headline", "duplicate"].includes(element.dataset.role),
    isChosen: element.firstElementChild !== null,
  }));
}

function highlight({ element, isChosen }) {
  const text = element.textContent;
  element.replaceChildren(isChosen ? Object.assign(document.createElement("mark"), { textContent: text }) : text);
  element.setAttribute("aria-pressed", isChosen);
}

// Only the sentence that enters or leaves is touched, so a step costs the same in a long text.
function showInExtract(sentence, index) {
  const paragraph = document.getElementById(`extract-${sentence.paragraph}`);
  if (sentence.isChosen) {
    const excerpt = document.createElement("span");
    excerpt.id = `x${index}`;
    excerpt.className = `excerpt ${sentence.element.dataset.role}`;
    excerpt.textContent = `${sentence.element.textContent} `;
    paragraph.insertBefore(excerpt, [...paragraph.children].find((other) => Number(other.id.slice(1)) > index) ?? null);
  } else {
    document.getElementById(`x${index}`).remove();
  }
  paragraph.hidden = paragraph.childElementCount === 0;
}

function paint() {
  const percent = slider.valueAsNumber;
  const totals = { sentences: 0, words: 0, characters: -1 };
  const counted = { kept: 0, all: 0 }; // headlines and duplicates are outside the ratio
  sentences.forEach((sentence, index) => {
    if (sentence.isChosen !== sentence.enters <= percent) {
      sentence.isChosen = !sentence.isChosen;
      highlight(sentence);
      showInExtract(sentence, index);
    }
    counted.all += sentence.isCounted;
    if (!sentence.isChosen) return;
    counted.kept += sentence.isCounted;
    totals.sentences += 1;
    totals.words += sentence.words;
    totals.characters += sentence.characters + 1;
  });
  for (const [name, total] of Object.entries(totals)) $(`#count [data-unit=${name}]`).textContent = Math.max(0, total);
  $("#count [data-unit=ratio]").textContent = `${counted.all ? Math.round((100 * counted.kept) / counted.all) : 100}%`;
}

function showUnit() {
  amount.closest(".field").hidden = amount.disabled = unit.value === "ratio";
}

slider.addEventListener("input", () => {
  isDragging = true;
  unit.value = "ratio";
  showUnit();
  paint();
});
slider.addEventListener("change", () => (isDragging = false));

// A new unit starts from the length that the extract has now.
unit.addEventListener("change", () => {
  if (unit.value !== "ratio") amount.value = Math.max(1, $(`#count [data-unit=${unit.value}]`).textContent);
  showUnit();
});

for (const preset of $$("[data-preset-unit]")) {
  preset.addEventListener("click", () => {
    unit.value = preset.dataset.presetUnit;
    amount.value = preset.dataset.presetAmount;
    showUnit();
    form.dispatchEvent(new Event("change"));
  });
}

// After a drag the panes are right already, and only the checks need the server.
form.addEventListener("htmx:configRequest", ({ detail }) => {
  if (detail.triggeringEvent?.target === slider) detail.parameters.panes = "current";
});

document.addEventListener("htmx:afterSwap", ({ target }) => {
  if (target !== form) return;
  readSentences();
  if (unit.value === "ratio") {
    paint(); // the slider may have moved on while the answer was on its way
  } else if (!isDragging) {
    slider.value = $("#count").dataset.percent;
    $("output[for=percent]").value = `${slider.value}%`;
  }
});

readSentences();
showUnit();
