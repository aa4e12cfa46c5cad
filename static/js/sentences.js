// Pointing at, pinning and asking about sentences, by mouse, touch or keyboard.

import { showSavedPins } from "./panes.js";
import { $, $$, askBeforeLeaving } from "./site.js";

const form = $("#controls");
const sender = $("#sender");
const whyButton = $("#why-button");
const dialog = $("#why");
let currentId = null;

const sentenceOf = (element) => element.closest(".sentence, .excerpt");
const inArticle = (element) => document.getElementById(`s${element.id.slice(1)}`);

function light(element) {
  for (const lit of $$(".lit")) lit.classList.remove("lit");
  for (const side of element ? ["s", "x"] : []) document.getElementById(side + element.id.slice(1))?.classList.add("lit");
  if (!element?.matches(".sentence")) return;
  currentId = element.id;
  whyButton.hidden = false;
  placeWhyButton();
}

function placeWhyButton() {
  const end = [...(document.getElementById(currentId)?.getClientRects() ?? [])].at(-1);
  if (!end || !whyButton.offsetParent) return; // hidden, by script or for print
  const pane = whyButton.offsetParent.getBoundingClientRect();
  whyButton.style.left = `${Math.max(8, Math.min(end.right - pane.left - 12, pane.width - whyButton.offsetWidth - 8))}px`;
  whyButton.style.top = `${end.bottom - pane.top - 3}px`;
}

// A long text's blocks get their true height only as they near the screen, which moves every sentence after them.
new ResizeObserver(placeWhyButton).observe($("#article"));

// A split or a join brings new blocks, with guessed heights. The sentence at hand must stay where it is on the screen.
sender.addEventListener("htmx:beforeSwap", () => {
  const old = document.getElementById(currentId);
  const { top, bottom } = old?.getBoundingClientRect() ?? {};
  if (!(bottom > 0 && top < innerHeight)) return;
  queueMicrotask(() => { // htmx has swapped by then
    const fresh = document.getElementById(old.id);
    if (!fresh || fresh === old) return;
    fresh.scrollIntoView();
    scrollBy(0, fresh.getBoundingClientRect().top - top);
  });
});

// Changes wait their turn, and leaving would lose those that are not yet sent.
addEventListener("beforeunload", (event) => sender.matches(".htmx-request") && askBeforeLeaving(event));

// A failure is shown by the listeners for htmx's events.
const request = (...parts) => htmx.ajax(...parts).catch(() => {});

function mark(action, values = {}) {
  request("POST", form.dataset.markUrl, { source: sender, swap: "none", values: { action, ...values } });
}

function pin(sentence, action) {
  if (sentence.dataset.role === "duplicate") return explain(sentence);
  // Shown at once, so that a second click undoes the first even before the answer is here.
  sentence.dataset.pin = action === "release" ? "" : action;
  mark(action, { spans: sentence.dataset.span });
}

// A pin that the server did not take must not stay on the page.
form.addEventListener("htmx:afterRequest", ({ detail }) => detail.successful || showSavedPins());

function toggle(sentence) {
  pin(sentence, sentence.dataset.pin ? "release" : sentence.firstElementChild ? "drop" : "keep");
}

function explain(sentence) {
  currentId = sentence.id;
  request("GET", `${form.dataset.whyUrl}?span=${sentence.dataset.span}`, { source: dialog, target: dialog });
}

// Not when the request ends, which a refused one does too: the dialog would still hold another sentence's buttons.
// Nor straight after the swap: htmx applies autofocus a moment later, and would take the focus back.
dialog.addEventListener("htmx:afterSettle", () => dialog.open || dialog.showModal());

// One sentence is in the tab order, and the arrow keys move among the rest.
function makeReachable(sentence) {
  for (const other of $$('.sentence[tabindex="0"]')) other.tabIndex = -1;
  sentence.tabIndex = 0;
}

const step = (by) => (sentence) => document.getElementById(`s${Number(sentence.id.slice(1)) + by}`)?.focus();

// By the key's place and not its letter, so that they work on a Punjabi or Marathi keyboard.
const KEYS = {
  ArrowDown: step(1), ArrowRight: step(1), ArrowUp: step(-1), ArrowLeft: step(-1),
  Enter: toggle, NumpadEnter: toggle, Space: toggle,
  KeyK: (sentence) => pin(sentence, "keep"),
  KeyD: (sentence) => pin(sentence, "drop"),
  KeyW: explain,
  KeyU: () => mark("undo"),
};

document.addEventListener("keydown", (event) => {
  const hasModifier = event.ctrlKey || event.metaKey || event.altKey;
  if ((event.ctrlKey || event.metaKey) && !event.shiftKey && event.code === "KeyZ" && !event.target.matches("textarea, input:not([type=range])")) {
    mark("undo");
  } else if (!hasModifier && event.target.matches(".sentence") && event.code in KEYS) {
    KEYS[event.code](event.target);
  } else {
    return;
  }
  event.preventDefault();
});

document.addEventListener("click", ({ target }) => {
  const sentence = sentenceOf(target);
  const button = target.closest("[data-mark]");
  if (button) {
    mark(button.dataset.mark, { spans: button.dataset.spans ?? "", offset: button.dataset.offset ?? $("#split-at")?.value ?? "" });
    dialog.close();
  } else if (sentence && getSelection().isCollapsed) { // selecting words to copy is not a click
    if (sentence.matches(".sentence")) toggle(sentence);
    else inArticle(sentence).focus();
  }
});

whyButton.addEventListener("click", () => explain(document.getElementById(currentId)));
dialog.addEventListener("close", () => document.getElementById(currentId)?.focus({ preventScroll: true }));

document.addEventListener("pointerover", ({ target }) => {
  if (target === whyButton) return;
  light(sentenceOf(target));
  // The gap between two lines belongs to no sentence, and the pointer must cross it to reach the button.
  if (!target.closest(".article-pane")) whyButton.hidden = true;
});

document.addEventListener("focusin", ({ target }) => {
  if (!target.matches(".sentence")) return;
  makeReachable(target);
  light(target);
});
