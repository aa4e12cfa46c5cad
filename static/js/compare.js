// The comparison's controls.

import { $ } from "./site.js";

const form = $("#comparing");
const { percent: slider, match } = form.elements; // an article with no reference has no length to match

slider.addEventListener("input", () => match && (match.checked = false));

form.addEventListener("htmx:afterRequest", ({ detail }) => {
  if (!detail.successful) return;
  // The address follows the controls, so that a reload, a saved keyword or another language keeps them.
  history.replaceState(null, "", detail.xhr.responseURL);
  if (!match?.checked) return;
  slider.value = $("#results").dataset.percent;
  $("output[for=percent]").value = `${slider.value}%`;
});
