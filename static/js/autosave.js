// The edited text. It is copied to this browser's storage until the server has it, so a failed save loses nothing.

import { $, askBeforeLeaving, post, showAlert } from "./site.js";

const editor = $("#final-text");
const { version, shows, csrfmiddlewaretoken: token } = $("#controls").elements;
const STORAGE_KEY = `indsum-unsaved-${$("#controls").dataset.article}`;
const PAUSE = 600;
const RETRY = 3000;

let savedText = editor.value;
let saving = null;
let timer = null;
let theirs = null; // what another tab saved first, until the editor has chosen

const isUnsaved = () => !$("#editor").hidden && editor.value !== savedText;

function showState(name) {
  const state = $("#save-state");
  state.textContent = state.dataset[name];
  state.classList.toggle("failed", name === "failed" || name === "conflict");
}

function showText() {
  $("#edited-count [data-unit=words]").textContent = editor.value.split(/\s+/).filter(Boolean).length;
  $("#edited-count [data-unit=characters]").textContent = [...editor.value].length;
  $("#printed-text").textContent = editor.value;
}

function keepLocally() {
  try {
    if (isUnsaved()) localStorage.setItem(STORAGE_KEY, JSON.stringify({ text: editor.value, version: version.value }));
  } catch {
    // The storage is full. Saving must go on, and leaving the page still asks first.
  }
}

function saveIn(delay) {
  clearTimeout(timer);
  timer = setTimeout(flush, delay);
}

function accept(text, newVersion) {
  savedText = text;
  version.value = newVersion;
  // Another tab's unsaved text may be what is stored, and that must stay.
  if (JSON.parse(localStorage.getItem(STORAGE_KEY))?.text === text) localStorage.removeItem(STORAGE_KEY);
  keepLocally();
}

const send = (url, text) => post(url, new URLSearchParams({ text, version: version.value, csrfmiddlewaretoken: token.value }));

async function save() {
  const text = editor.value;
  const answer = await send(editor.dataset.url, text);
  if (answer.status === 200) {
    accept(text, JSON.parse(answer.text).version);
    showState("saved");
    htmx.trigger("#controls", "edited");
  } else if (answer.status === 409) {
    theirs = JSON.parse(answer.text);
    $("#their-text").textContent = theirs.text;
    $("#conflict").hidden = false;
    showState("conflict");
  } else {
    showState("failed");
    if (answer.status >= 400 && answer.status < 500) showAlert(answer.cause);
    saveIn(RETRY);
  }
  return answer.status === 200;
}

// Resolves to whether the server now has the text.
export async function flush() {
  while (!theirs && (saving || isUnsaved())) {
    saving ??= save().finally(() => (saving = null));
    if (!(await saving)) return false;
  }
  return !theirs;
}

function changed() {
  showText();
  if (!theirs) showState(isUnsaved() ? "saving" : "saved");
  saveIn(PAUSE);
  if (isUnsaved()) keepLocally();
  else localStorage.removeItem(STORAGE_KEY);
}

editor.addEventListener("input", changed);
addEventListener("beforeunload", (event) => isUnsaved() && askBeforeLeaving(event));

// Whichever version is given up goes into the article's history first.
async function settle(keepMine) {
  const { cause } = await send(editor.dataset.setAsideUrl, keepMine ? theirs.text : editor.value);
  if (cause) return showAlert(cause);
  if (!keepMine) editor.value = theirs.text;
  accept(theirs.text, theirs.version);
  theirs = null;
  $("#conflict").hidden = true;
  changed();
  editor.focus();
}
$("#keep-mine").addEventListener("click", () => settle(true));
$("#take-theirs").addEventListener("click", () => settle(false));

// A check's remedy for edited text: put `replace` where `find` stands, or at the end.
document.addEventListener("click", ({ target }) => {
  const { find, replace, whole } = target.closest("[data-replace]")?.dataset ?? {};
  if (replace === undefined) return;
  if ($("#editor").hidden) return htmx.trigger("#controls", "edited"); // another tab began editing, as the answer will say
  const literal = find.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
  const pattern = new RegExp(whole ? `(?<![\\p{L}\\p{M}\\p{N}])${literal}(?![\\p{N}]|[.,:]\\p{N})` : literal, "u");
  editor.value = find && pattern.test(editor.value)
    ? editor.value.replace(pattern, () => replace)
    : `${editor.value}\n${replace.replace(find, "").trim()}`;
  changed();
});

const unsaved = JSON.parse(localStorage.getItem(STORAGE_KEY));
if (unsaved && unsaved.text !== editor.value) {
  $("#editor").hidden = false;
  $("#extract").hidden = true;
  shows.value = "text";
  editor.value = unsaved.text;
  version.value = unsaved.version;
  changed();
} else {
  localStorage.removeItem(STORAGE_KEY);
  showText();
}
