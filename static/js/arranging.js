// Changes to a bulletin are plain forms, sent from here in turn. Each answer holds all its stories.

import { $, $$, askBeforeLeaving, clickIsOver, post, showAlert } from "./site.js";

const page = $("#bulletin");
let answered = page.innerHTML;
let causes = [];
let asked = []; // the article of each change that is not painted yet, or null for one to all of them
export let arranged = Promise.resolve();

export function arrange(url, fields) {
  const body = new URLSearchParams(fields);
  if (!body.has("before")) asked.push(body.get("article")); // a move changes no text
  page.ariaBusy = true;
  const turn = (arranged = arranged.then(async () => {
    const { text, cause } = await post(url, body);
    if (!cause) answered = text;
    causes.push(cause ?? new DOMParser().parseFromString(text, "text/html").querySelector("#refusal")?.textContent);
    await clickIsOver;
    if (turn !== arranged) return; // the page is ahead of this answer
    const shown = textsShown();
    paint();
    causes.push(markUnasked(shown));
    showAlert([...new Set(causes.filter(Boolean))].join(" "));
    [causes, asked, page.ariaBusy] = [[], [], false];
  }));
}

const textsShown = () => new Map($$(".story").map((story) => [story.dataset.article, story.querySelector(".reading").textContent]));

// An answer may bring a colleague's change to a story that is off the screen. Returns what to say of that.
function markUnasked(before) {
  const now = textsShown();
  const isUnasked = (article) => !asked.includes(article) && !(asked.includes(null) && before.has(article) && now.has(article));
  const changed = [...new Set([...before.keys(), ...now.keys()])].filter((article) => isUnasked(article) && before.get(article) !== now.get(article));
  for (const article of changed) $(`#story-of-${article} .meanwhile`)?.removeAttribute("hidden");
  return changed.length ? $("#stories").dataset.meanwhile : "";
}

// The control at hand stays where it is on the screen. What the server did not take goes off the page.
function paint() {
  const focused = document.activeElement;
  const [{ top }, scrolled] = [focused.getBoundingClientRect(), new Map($$(".choices").map(({ id, scrollTop }) => [id, scrollTop]))];
  const [wasAt, row] = [scrollY, focused.closest("#stories > li")];
  const halfTyped = $$(".words [type=number]").filter(({ value }) => value);
  page.innerHTML = answered;
  for (const field of halfTyped) document.getElementById(field.id)?.replaceWith(field);
  for (const list of $$(".choices")) list.scrollTop = scrolled.get(list.id) ?? 0;
  scrollTo(scrollX, wasAt);
  if (focused.isConnected) return focused.focus({ preventScroll: true });
  const again = document.getElementById(focused.id);
  const sameRow = row && document.getElementById(row.id);
  (again ?? sameRow ?? $("#copy")).focus({ preventScroll: true });
  if (again) scrollBy(0, again.getBoundingClientRect().top - top);
  else if (sameRow?.matches(".taken-out")) sameRow.scrollIntoView({ block: "nearest" });
}

// Of a form's fields, those that every change sends, with the given ones.
export function fieldsOf(form, values) {
  const hidden = [...form.querySelectorAll("input[type=hidden]:not([name=ticked])")].map(({ name, value }) => [name, value]);
  return { ...Object.fromEntries(hidden), ...values };
}

// Safari gives a clicked control no focus.
page.addEventListener("click", ({ target }) => target.matches("button, input") && target.focus({ preventScroll: true }));

// A number waits for Enter or its button: on the way to 60 it is 6, or 1.
page.addEventListener("change", ({ target }) => {
  const { form, type, checked, name, value } = target;
  if (type === "checkbox") arrange(form.action, fieldsOf(form, { [checked ? "keep" : "drop"]: value }));
  else if (target.matches("select")) arrange(form.action, fieldsOf(form, { [name]: value }));
});

page.addEventListener("submit", (event) => {
  const { target: form, submitter: button } = event;
  if (!form.matches("[data-saves-itself]")) return;
  event.preventDefault();
  const fields = [...new FormData(form), ...(button?.name ? [[button.name, button.value]] : [])];
  arrange(button?.getAttribute("formaction") ?? form.action, fields);
  if (form.matches(".words")) form.reset();
});

// Changes that wait their turn would be lost with the page.
const isBusy = () => page.ariaBusy === "true";

page.addEventListener("click", async (event) => {
  const link = event.target.closest("a");
  if (!link || !isBusy() || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  while (isBusy()) await arranged;
  if (!$("#alert").textContent) location.assign(link.href);
});

addEventListener("beforeunload", (event) => isBusy() && askBeforeLeaving(event));
