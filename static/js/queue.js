// The library's rows: ticking them, and copying the brief that one shows.

import { copy } from "./clipboard.js";
import { $, $$, post, showAlert } from "./site.js";
import { ticks } from "./ticks.js";

const form = $("#ticked");

async function publish(button) {
  const { copy: url, ...seen } = button.dataset;
  const answer = await post(url, new URLSearchParams({ ...seen, csrfmiddlewaretoken: form.elements.csrfmiddlewaretoken.value }));
  if (!answer.cause) return answer;
  const conflict = answer.isConflict && new DOMParser().parseFromString(answer.text, "text/html").querySelector("strong");
  showAlert(conflict ? conflict.textContent : answer.cause);
  button.closest(".row-brief").dispatchEvent(new Event("wanted"));
}

document.addEventListener("click", ({ target }) => target.matches("[data-copy]") && copy(publish(target)));

$("#tick-all")?.addEventListener("change", ({ target }) => {
  for (const tick of ticks) tick.checked = target.checked;
  for (const brief of $$(".row-brief:empty")) brief.dispatchEvent(new Event("wanted"));
});

form?.addEventListener("submit", (event) => {
  const isNameless = event.submitter?.id === "file" && !$("#filed-in").value.trim();
  if (ticks.some(({ checked }) => checked) && !isNameless) return;
  event.preventDefault();
  showAlert(isNameless ? event.submitter.dataset.nameless : form.dataset.none);
});

// Enter would press the form's first button.
$("#filed-in")?.addEventListener("keydown", (event) => {
  if (event.key !== "Enter") return;
  event.preventDefault();
  $("#file").click();
});
