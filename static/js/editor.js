// The edited text. It is kept in this browser until the server has it, so a failed save loses nothing.

import { markDifferences } from "./differences.js";
import { change, form, isWaiting, keepMine, send, state, takeTheirs } from "./draft.js";
import { show, showCount, shownText } from "./panes.js";
import { $, showAlert } from "./site.js";
import { forget, keep, namesFrom, recall, tab } from "./storage.js";

const PAUSE = 600;
const editor = $("#final-text");
const ownPage = form.elements.once.value;
const OF_BRIEF = `text ${form.dataset.article}`;
const KEPT_AS = `${OF_BRIEF} ${ownPage}`; // another tab may have unsaved text too

let savedText = editor.defaultValue;
let version = state.version; // of the text that the typing began from
let once = ownPage; // the page that it began on, whose saves are no conflict

const isUnsaved = () => editor.value !== savedText;
const keepUnsaved = () => keep(KEPT_AS, { text: editor.value, version, once, tab });

function showText() {
  showCount();
  $("#printed-text").textContent = editor.value; // a text box prints only what is in sight
}

function typed() {
  show("text");
  showText();
  keepUnsaved();
  change({ text: editor.value, version, once }, PAUSE);
}

editor.addEventListener("input", typed);

document.body.addEventListener("answered", ({ detail: saved }) => {
  if ("text" in saved) [savedText, version, once] = [saved.text, state.version, isWaiting("text") ? once : ownPage];
  if (isUnsaved() && !isWaiting("text") && "version" in saved) typed(); // it was refused, and changes are taken again
  if (isUnsaved() || isWaiting("text")) {
    keepUnsaved();
    show("text");
  } else {
    forget(KEPT_AS);
    // The server trims the lines, which must not take away the space that was just typed.
    if (state.version !== version && state.text !== trimmed(editor.value)) savedText = editor.value = state.text ?? "";
    version = state.version;
  }
  showText();
  if (saved.is_edited) $(state.shows === "text" ? "#final-text" : "#edit").focus();
});

const trimmed = (text) => text.trim().split("\n").map((line) => line.trim()).join("\n");

document.body.addEventListener("conflict", () => markDifferences(shownText()));

$("#conflict").addEventListener("click", async ({ target }) => {
  if (target.id === "keep-mine") {
    version = keepMine();
    editor.focus();
  } else if (target.id === "take-theirs") {
    const { cause } = isUnsaved() ? await send(form.dataset.setAsideUrl, { text: editor.value }) : {};
    if (cause) return showAlert(cause);
    forget(KEPT_AS);
    takeTheirs();
  }
});

// A check's remedy: its words go at a place in the saved text, or at the end.
document.addEventListener("click", ({ target }) => {
  const { at, put } = target.closest("[data-put]")?.dataset ?? {};
  if (put === undefined || (at && isUnsaved())) return; // the place is that of the text before the typing
  const [start, end] = at?.split("-").map(Number) ?? [];
  const letters = [...(state.text ?? "")];
  editor.value = at ? [...letters.slice(0, start), put, ...letters.slice(end)].join("") : `${editor.value}\n${put}`;
  typed();
});

// This tab's text comes back first. Any other waits for the next time that the page is opened.
function leftUnsaved() {
  for (const name of namesFrom(OF_BRIEF)) if (trimmed(recall(name).text) === (state.text ?? "")) forget(name);
  const names = namesFrom(OF_BRIEF);
  return names.find((name) => recall(name).tab === tab) ?? names[0];
}

const left = leftUnsaved();
if (isUnsaved()) {
  typed(); // before this script had come
} else if (left) {
  const unsaved = recall(left);
  ({ text: editor.value, version } = unsaved);
  if (unsaved.tab === tab) once = unsaved.once;
  forget(left);
  typed();
} else {
  showText();
}
