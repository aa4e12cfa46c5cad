// The page's one way to change the draft. Changes go in turn, each with the version that the editor saw when making it.
// Every answer brings the page up to date, and is announced as "answered" on the body.

import { $, askBeforeLeaving, clickIsOver, post, showAlert } from "./site.js";
import { isClosed } from "./storage.js";

const RETRY = 3000;
export const form = $("#controls");
export let state = JSON.parse($("#draft").textContent);

const ADDRESS = `?slot=${state.slot}`;
const waiting = [];
let sending = null;
let timer = null;
let isLeaving = false;

export const isWaiting = (...names) => waiting.some((values) => !names.length || names.some((name) => name in values));
export const hasConflict = () => $("#conflict").hasChildNodes();
export const announce = (name, detail) => document.body.dispatchEvent(new CustomEvent(name, { detail }));

export function send(url, values) {
  const { csrfmiddlewaretoken, once } = form.elements;
  return post(url, new URLSearchParams({ csrfmiddlewaretoken: csrfmiddlewaretoken.value, once: once.value, slot: state.slot, ...values }));
}

export function showSaveState(name) {
  const line = $("#save-state");
  line.textContent = line.dataset[name];
  line.classList.toggle("failed", !["saving", "saved"].includes(name));
  form.ariaBusy = name === "saving";
}

// With a delay it can still be withdrawn, unless another change or a Copy comes first.
export function change(values, delay = 0) {
  if ("text" in values && "text" in (waiting.at(-1) ?? {}) && !(sending && waiting.length === 1)) waiting.pop();
  const queued = { version: state.version, revision: state.revision, ...values };
  waiting.push(queued);
  // A reload must come back to this brief, whichever slot a colleague has opened since.
  if (location.search !== ADDRESS) history.replaceState(null, "", ADDRESS);
  if (!hasConflict()) showSaveState("saving");
  clearTimeout(timer);
  timer = setTimeout(settle, delay);
  return queued;
}

export function withdraw(queued) {
  const isUnsent = waiting.at(-1) === queued && !(sending && waiting.length === 1);
  if (isUnsent) waiting.pop();
  return isUnsent;
}

// Resolves to whether the server has all that the page shows.
export const settle = () => (sending ??= sendWaiting().finally(() => (sending = null)));

async function sendWaiting() {
  let isWhole = true;
  let meanwhile = null;
  while (waiting.length && !hasConflict()) {
    const [values] = waiting;
    if (values.undo === true) values.undo = state.undo ?? ""; // named once, so that a retry undoes nothing more
    const answer = await send(form.getAttribute("action"), { ...values, cuts: state.cuts });
    await clickIsOver;
    if (answer.isConflict) {
      showConflict(answer.text);
    } else if (!answer.cause) {
      waiting.shift();
      showAnswer(answer.text, values);
      // The next answer follows at once, and must not wipe the word of a colleague's change.
      meanwhile = $("#meanwhile") ?? meanwhile;
      if (meanwhile) $("#review").prepend(meanwhile);
    } else if ([400, 404, 409, 413].includes(answer.status)) {
      waiting.shift();
      isWhole = false;
      showAlert(answer.cause);
      announce("answered", {}); // what the server did not take must not stay on the page
    } else {
      showSaveState("failed");
      if ((answer.status >= 400 && answer.status < 500) || [503, 507].includes(answer.status)) showAlert(answer.cause);
      timer = setTimeout(settle, RETRY);
      return false;
    }
  }
  if (!hasConflict()) showSaveState(isWhole ? "saved" : "refused");
  return isWhole && !hasConflict();
}

function showAnswer(html, saved) {
  const [{ cuts }, focused] = [state, document.activeElement];
  announce("answering");
  htmx.swap(document.body, html, { swapStyle: "none", settleDelay: 0 });
  state = JSON.parse($("#draft").textContent);
  showAlert("");
  announce("answered", saved);
  if (state.cuts !== cuts) announce("recut");
  if (!focused.isConnected) document.getElementById(focused.id)?.focus({ preventScroll: true });
}

export function showConflict(html) {
  $("#conflict").innerHTML = html;
  showSaveState(isWaiting() ? "conflict" : "saved");
  announce("conflict");
}

export function keepMine() {
  const { version } = $("#conflict [data-version]").dataset;
  for (const values of waiting) values.version = version;
  $("#conflict").replaceChildren();
  showSaveState("saving");
  settle();
  return version;
}

export function takeTheirs() {
  isLeaving = true;
  location.replace(ADDRESS);
}

addEventListener("beforeunload", (event) => isWaiting() && !isLeaving && !isClosed && askBeforeLeaving(event));

form.addEventListener("submit", (event) => {
  event.preventDefault();
  if (event.submitter?.name) change({ [event.submitter.name]: event.submitter.value });
});

// Another slot is another page, which must wait for this one's changes.
$("#slots").addEventListener("submit", async (event) => {
  if (!isWaiting()) return;
  event.preventDefault();
  if (await settle()) event.target.requestSubmit(event.submitter);
});
