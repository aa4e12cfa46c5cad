// What every page shares: the alert line, failed requests, confirmations, and dropping a file on a form.

import { answered, sent } from "./waiting.js";

export const $ = (selector) => document.querySelector(selector);
export const $$ = (selector) => [...document.querySelectorAll(selector)];

let failedToLoad = null; // the element that the alert is about, if htmx raised it

export function showAlert(message, element = null) {
  $("#alert").textContent = message;
  failedToLoad = element;
}

export function askBeforeLeaving(event) {
  event.preventDefault();
  event.returnValue = true; // Chrome before 119 asks only for this
}

// Refusals come as one line of plain text. Anything else, such as a proxy's error page, gets the general message.
const causeOf = (contentType, body) => (contentType?.startsWith("text/plain") ? body : $("#alert").dataset.failed);

// Resolves to the answer's status, address and text, and for a failure its cause. With no answer the status is 0.
export async function post(url, body) {
  sent(body);
  try {
    const options = { method: "POST", body, headers: { "HX-Request": "true" }, signal: AbortSignal.timeout(60000) };
    const response = await fetch(url, options);
    const [text, type] = [await response.text(), response.headers.get("Content-Type")];
    if (response.headers.has("HX-Redirect")) return { status: 401, cause: $("#alert").dataset.signedOut };
    const isConflict = response.status === 409 && type.startsWith("text/html");
    return { status: response.status, url: response.url, text, isConflict, cause: response.ok ? null : causeOf(type, text) };
  } catch {
    return { status: 0, cause: causeOf() };
  } finally {
    answered(body);
  }
}

// htmx ignores an error response, and would leave the old result looking current.
document.addEventListener("htmx:responseError", ({ detail: { xhr, elt } }) =>
  showAlert(causeOf(xhr.getResponseHeader("Content-Type"), xhr.responseText), elt));
document.addEventListener("htmx:sendError", ({ detail }) => showAlert(causeOf(), detail.elt));
// What loads takes back its own failure and no other, or a late panel would wipe the refusal of a Copy.
document.addEventListener("htmx:beforeSwap", ({ detail }) => !detail.isError && detail.requestConfig.elt === failedToLoad && showAlert(""));

// A disclosure fetches its content only while it is open. A filter in hx-trigger would need eval, which is off.
document.addEventListener("htmx:beforeRequest", (event) => event.detail.elt.matches("details:not([open])") && event.preventDefault());

// The first click of a double click may bring another control under the pointer, which the second must not press.
let pressed = null;
document.addEventListener("click", (event) => {
  const control = event.target.closest("button, a");
  if (event.detail < 2) {
    pressed = control;
  } else if (control && control !== pressed && !(control.id && control.id === pressed?.id)) {
    event.preventDefault();
    event.stopPropagation();
  }
}, true);

// An answer that replaced a control between the press and the release would swallow the click, so it awaits this.
export let clickIsOver = Promise.resolve();
let endClick = () => {};
document.addEventListener("pointerdown", ({ target, button }) => {
  endClick();
  if (button === 0 && target.closest("button, a, .choice")) clickIsOver = new Promise((resolve) => (endClick = resolve));
});
addEventListener("click", () => setTimeout(endClick), true);
for (const name of ["pointerup", "pointercancel", "contextmenu", "blur"]) addEventListener(name, () => setTimeout(endClick, 100));

// A refused form may stand far down its page, which would then look as if all had gone well.
$("form :is(.note.error, .errorlist)")?.scrollIntoView({ block: "center" });

// An input that is too large never leaves the page, so what was typed stays.
function oversizedField(form) {
  return [...form.querySelectorAll("[data-limit]")].find((field) => {
    const limit = Number(field.dataset.limit);
    return field.files ? [...field.files].some(({ size }) => size > limit) : field.value.length > limit && [...field.value].length > limit;
  });
}

document.addEventListener("submit", (event) => {
  const oversized = oversizedField(event.target);
  const question = event.submitter?.dataset.confirm;
  if (oversized) showAlert(oversized.dataset.tooLarge);
  if (oversized || (question && !confirm(question))) event.preventDefault();
}, true);

for (const form of $$("form[data-drop]")) {
  const carriesFile = (event) => event.dataTransfer.types.includes("Files");
  document.addEventListener("dragover", (event) => {
    if (!carriesFile(event)) return;
    event.preventDefault();
    form.classList.add("is-drop-target");
  });
  document.addEventListener("dragleave", () => form.classList.remove("is-drop-target"));
  document.addEventListener("drop", (event) => {
    if (!carriesFile(event)) return;
    event.preventDefault();
    form.classList.remove("is-drop-target");
    const field = form.querySelector("input[type=file]");
    // A script may give the field several files, and Django would take the last without a word.
    if (event.dataTransfer.files.length > 1 && !field.multiple) return showAlert(field.dataset.tooMany);
    field.files = event.dataTransfer.files;
    if (form.dataset.drop === "submit") form.requestSubmit();
  });
}

document.addEventListener("input", ({ target }) => {
  if (target.type === "range") $(`output[for="${target.id}"]`).value = `${target.value}%`;
});

function closeMenus(except) {
  for (const menu of $$(".menu[open]")) if (menu !== except) menu.open = false;
}
document.addEventListener("click", ({ target }) => closeMenus(target.closest(".menu")));
document.addEventListener("keydown", ({ key, target }) => {
  if (key !== "Escape") return;
  target.closest(".menu")?.querySelector("summary").focus();
  closeMenus();
});
