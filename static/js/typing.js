// Every form keeps what was typed into it, through a reload, a sign-in or a change of language, until the server has it.

import { $, $$ } from "./site.js";
import { forget, keep, recall, tab, takeCookie } from "./storage.js";

const STAMP = ["csrfmiddlewaretoken", "once", "desk"];

// Hidden fields too: they say which version the typing was based on.
const fieldsOf = (form) => [...form.querySelectorAll("input[name], select[name], textarea[name]")]
  .filter(({ name, type }) => !STAMP.includes(name) && !["password", "file"].includes(type));

const nameOf = (form) => [tab, location.pathname, ...new Set(fieldsOf(form).map(({ name }) => name))].join(" ");

const isTicked = (type) => ["checkbox", "radio"].includes(type);

const valuesOf = (form) => fieldsOf(form).filter(({ type, checked }) => !isTicked(type) || checked).map(({ name, value }) => [name, value]);

function bringBack(form, values) {
  const [byName, ticked] = [new Map(values), new Set(values.map(String))];
  for (const field of fieldsOf(form)) {
    if (isTicked(field.type)) field.checked = ticked.has(String([field.name, field.value]));
    else field.value = byName.get(field.name) ?? field.value;
    if (field.type === "text" && field.value) field.closest("details")?.setAttribute("open", "");
  }
  const note = $("#typing-is-back").content.cloneNode(true);
  note.querySelector("button").addEventListener("click", () => {
    forget(nameOf(form));
    location.replace(location.pathname + location.search);
  });
  form.prepend(note);
}

const sent = JSON.parse(sessionStorage.sent ?? "{}");
if (sent.once && sent.once === takeCookie("indsum-done")) forget(sent.name);

for (const form of $$("form[method=post]:not([data-saves-itself]):has([name=once])")) {
  // After Back the browser would fill it in itself: for whoever is signed in, and over a newer version.
  form.autocomplete = "off";
  const name = nameOf(form);
  const isSentBack = sent.name === name && sent.once === document.body.dataset.answers; // refused, or to be previewed
  const stored = isSentBack ? null : JSON.stringify(valuesOf(form));
  const remember = () => (JSON.stringify(valuesOf(form)) === stored ? forget(name) : keep(name, valuesOf(form)));
  const typed = recall(name);
  if (!isSentBack && typed && JSON.stringify(typed) !== stored) bringBack(form, typed);
  remember();
  form.addEventListener("input", remember);
  form.addEventListener("submit", () => (sessionStorage.sent = JSON.stringify({ name, once: form.elements.once.value })));
  form.querySelector("[data-discards]")?.addEventListener("click", () => forget(name));
}
