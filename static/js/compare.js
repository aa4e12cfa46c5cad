// The comparison's controls.

import { $ } from "./site.js";

const form = $("#comparing");
const { percent: slider, match, method } = form.elements; // an article with no reference has no length to match

// The editor's own extract has its own length. Any other length is their method's choice.
const leaveOwn = () => method.value === "own" && (method.value = form.dataset.usualMethod);

slider.addEventListener("input", () => {
  leaveOwn();
  if (match) match.checked = false;
});
match?.addEventListener("input", leaveOwn);
method.addEventListener("input", () => match && method.value === "own" && (match.checked = false));

form.addEventListener("htmx:afterRequest", ({ detail }) => {
  if (!detail.successful) return;
  // The address follows the controls, so that a reload, a saved keyword or another language keeps them.
  history.replaceState(null, "", detail.xhr.responseURL);
  if (!match?.checked && method.value !== "own") return;
  slider.value = $("#results").dataset.percent;
  $("output[for=percent]").value = `${slider.value}%`;
});
