// The edited text. It is kept in this browser until the server has it, so a failed save loses nothing.

import { markDifferences } from "./differences.js";
import { change, form, isWaiting, keepMine, send, state, takeTheirs } from "./draft.js";
import { show, showCount, shownText } from "./panes.js";
import { $, showAlert } from "./site.js";
import { forget, keep, recall, tab } from "./storage.js";

const PAUSE = 600;
const editor = $("#final-text");
const KEPT_AS = `text ${form.dataset.article}`;

let savedText = editor.defaultValue;
let version = state.version; // of the text that the typing began from
const ownPage = form.elements.once.value;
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

// Another tab's unsaved text may be what is kept, and that must stay.
const forgetOwn = () => recall(KEPT_AS)?.text === editor.value && forget(KEPT_AS);

editor.addEventListener("input", typed);

document.body.addEventListener("answered", ({ detail: saved }) => {
  if ("text" in saved) [savedText, version, once] = [saved.text, state.version, isWaiting("text") ? once : ownPage];
  if (isUnsaved() || isWaiting("text")) {
    keepUnsaved();
    show("text");
  } else {
    forgetOwn();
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
    forgetOwn();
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

const unsaved = recall(KEPT_AS);
if (unsaved && trimmed(unsaved.text) !== (state.text ?? "")) {
  ({ text: editor.value, version } = unsaved);
  if (unsaved.tab === tab) once = unsaved.once;
  typed();
} else if (isUnsaved()) {
  typed(); // before this script had come
} else {
  forget(KEPT_AS);
  showText();
}
