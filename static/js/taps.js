// On a phone the extract is off the screen while sentences are tapped, so each tap says what it put in or pushed out.

import { state } from "./draft.js";
import { $ } from "./site.js";

const MOST_LINES = 3;
const SHOWN_FOR = 8000;
const note = $("#tapped");
let before = [];
let timer = null;

function lines(label, numbers, unchanged) {
  const known = new Set(unchanged);
  return numbers.filter((n) => !known.has(n)).slice(0, MOST_LINES).map((n) => {
    const line = document.createElement("p");
    line.append(Object.assign(document.createElement("b"), { textContent: `${label}: ` }), $(`#s${n}`).textContent);
    return line;
  });
}

document.body.addEventListener("answering", () => (before = state.chosen));
document.body.addEventListener("answered", ({ detail: saved }) => {
  note.replaceChildren();
  if (!["keep", "drop", "release"].includes(saved.mark)) return;
  note.append(...lines(note.dataset.in, state.chosen, before), ...lines(note.dataset.out, before, state.chosen));
  clearTimeout(timer);
  timer = setTimeout(() => note.replaceChildren(), SHOWN_FOR);
});
note.addEventListener("click", () => note.replaceChildren());
