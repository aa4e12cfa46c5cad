// Pointing at, pinning and correcting sentences, by mouse, touch or keyboard.

import { announce, change, state, withdraw } from "./draft.js";
import "./panes.js";
import "./taps.js";
import { $, $$ } from "./site.js";

const DOUBLE_CLICK = 300; // milliseconds that a click waits, in case it is selecting a word
const tools = $("#tools");
const dialog = $("#why");
let currentId = null;
let clicked = null;

const sentenceOf = (element) => (element.matches(".handle") ? element.previousElementSibling : element.closest(".sentence, .excerpt"));
const numbered = (element, by = 0) => document.getElementById(`s${Number(element.id.slice(1)) + by}`);
const current = () => document.getElementById(currentId);

function light(element) {
  for (const lit of $$(".lit")) lit.classList.remove("lit");
  for (const side of element ? ["s", "x"] : []) document.getElementById(side + element.id.slice(1))?.classList.add("lit");
}

// A split or a join brings new blocks, with guessed heights. The sentence at hand must stay where it is on the screen.
let held = null;
document.body.addEventListener("answering", () => (held = current()?.getBoundingClientRect()));
document.body.addEventListener("recut", () => {
  tools.hidden = true;
  if (!current() || !(held?.bottom > 0 && held.top < innerHeight)) return;
  current().scrollIntoView();
  scrollBy(0, current().getBoundingClientRect().top - held.top);
});

const undo = () => change({ undo: true });

function pin(sentence, mark, delay) {
  if (sentence.dataset.role === "duplicate") return explain(sentence);
  // Shown at once, so that a second click undoes the first even before the answer is here.
  sentence.dataset.pin = mark === "release" ? "" : mark;
  return change({ mark, spans: sentence.dataset.span }, delay);
}

const toggle = (sentence, delay) => pin(sentence, sentence.dataset.pin ? "release" : sentence.ariaPressed === "true" ? "drop" : "keep", delay);

const STRIKES = '[data-strike="struck"], [data-strike="restored"]';

function toggleStrikes(strikes, delay) {
  const mark = strikes.some(({ dataset }) => dataset.strike === "struck") ? "restore" : "strike";
  return change({ mark, spans: strikes.map(({ dataset }) => dataset.span).join(" ") }, delay);
}

function join(sentence) {
  const start = Number(numbered(sentence, 1)?.dataset.span.split("-")[0]);
  if (start) change({ mark: "join", spans: `${start}-${start + 1}` });
}

// A failure is shown by the listeners for htmx's events.
function open(url, sentence) {
  currentId = sentence.id;
  htmx.ajax("GET", `${url}?span=${sentence.dataset.span}&revision=${state.revision}&slot=${state.slot}`, { source: dialog, target: dialog }).catch(() => {});
}

const [explain, split] = $$("#tools [data-opens]").map(({ dataset }) => (sentence) => open(dataset.opens, sentence));

// Not when the request ends, which a refused one does too: the dialog would still hold another sentence's buttons.
// Nor straight after the swap: htmx applies autofocus a moment later, and would take the focus back.
dialog.addEventListener("htmx:afterSettle", () => dialog.open || dialog.showModal());
// The browser gives the focus back at once, unless its sentence was replaced. This comes later, perhaps after more keys.
dialog.addEventListener("close", () => document.activeElement.matches("body, dialog *") && current()?.focus({ preventScroll: true }));

function openTools(handle) {
  const sentence = sentenceOf(handle);
  currentId = sentence.id;
  light(sentence);
  tools.hidden = false;
  $("[data-tool=join]").hidden = !numbered(sentence, 1);
  $("[data-tool=restore]").hidden = !sentence.querySelector("[data-strike=struck]");
  $("[data-tool=strike]").hidden = !$("[data-tool=restore]").hidden || !sentence.querySelector(STRIKES);
  const role = sentence.dataset.role.replace("next_line", "body");
  for (const button of $$("#tools [data-role]")) button.hidden = button.dataset.role === role;
  const [at, pane] = [handle, tools.offsetParent].map((element) => element.getBoundingClientRect());
  tools.style.left = `${Math.max(8, Math.min(at.left - pane.left - 12, pane.width - tools.offsetWidth - 8))}px`;
  tools.style.top = `${at.bottom - pane.top + 2}px`;
  tools.firstElementChild.focus();
}

function useTool({ opens, tool, role }) {
  current().focus({ preventScroll: true });
  if (opens) open(opens, current());
  else if (tool === "join") join(current());
  else if (tool) toggleStrikes([...current().querySelectorAll(STRIKES)]);
  else change({ mark: role, spans: current().dataset.span });
}

const step = (by) => (sentence) => numbered(sentence, by)?.focus();

// By the key's place and not its letter, so that they work on a Punjabi or Marathi keyboard.
const KEYS = {
  ArrowDown: step(1), ArrowRight: step(1), ArrowUp: step(-1), ArrowLeft: step(-1),
  Enter: toggle, NumpadEnter: toggle, Space: toggle,
  KeyK: (sentence) => pin(sentence, "keep"),
  KeyD: (sentence) => pin(sentence, "drop"),
  KeyW: explain, KeyS: split, KeyJ: join, KeyU: undo,
};

document.addEventListener("keydown", (event) => {
  const hasModifier = event.ctrlKey || event.metaKey || event.altKey;
  if ((event.ctrlKey || event.metaKey) && !event.shiftKey && event.code === "KeyZ" && !event.target.matches("textarea, input:not([type=range])")) {
    undo();
  } else if (!hasModifier && event.target.matches(".sentence") && event.code in KEYS) {
    KEYS[event.code](event.target);
  } else if (event.key === "Escape" && !tools.hidden) {
    current().focus();
  } else {
    return;
  }
  event.preventDefault();
});

// The second click of a double click selects a word, and takes back what the first one did.
function clickSentence(sentence, strike, clicks) {
  if (clicks === 1 && getSelection().isCollapsed) {
    clicked = strike ? toggleStrikes([strike], DOUBLE_CLICK) : toggle(sentence, DOUBLE_CLICK);
  } else if (clicks === 2 && clicked) {
    if (withdraw(clicked)) announce("answered", {});
    else undo();
  } else if (clicks === 0) { // from a screen reader
    toggle(sentence);
  }
}

document.addEventListener("click", ({ target, detail: clicks }) => {
  const [sentence, button] = [sentenceOf(target), target.closest("button")];
  if (clicks === 1) clicked = null;
  if (isDismissing) return void (isDismissing = false);
  if (button?.matches(".handle")) {
    openTools(button);
  } else if (button?.parentElement === tools) {
    useTool(button.dataset);
  } else if (button?.dataset.mark) {
    change({ mark: button.dataset.mark, spans: button.dataset.spans });
    dialog.close();
  } else if (button?.id === "undo") {
    undo();
  } else if (sentence?.matches(".sentence")) {
    clickSentence(sentence, target.closest(STRIKES), clicks);
  } else if (sentence && getSelection().isCollapsed) {
    numbered(sentence).focus();
  }
});

// A click beside the open tools only closes them.
let isDismissing = false;
document.addEventListener("pointerdown", ({ target }) => {
  isDismissing = !tools.hidden && Boolean(target.closest(".sentence"));
  if (!tools.contains(target)) tools.hidden = true;
});

document.addEventListener("pointerover", ({ target }) => tools.hidden && light(sentenceOf(target)));

// One sentence and its dots are in the tab order, and the arrow keys move among the rest.
document.addEventListener("focusin", ({ target }) => {
  if (!tools.contains(target)) tools.hidden = true;
  if (!target.matches(".sentence")) return;
  for (const other of $$('#article [tabindex="0"]')) other.tabIndex = -1;
  target.tabIndex = target.nextElementSibling.tabIndex = 0;
  currentId = target.id;
  light(target);
});
