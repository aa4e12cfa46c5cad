// The length controls: the slider, and the Fit menu's caps.

import { paintChosen, paintPercent, readPanes, showSavedPins } from "./panes.js";
import { $, $$ } from "./site.js";

const form = $("#controls");
const { percent: slider, unit, amount } = form.elements;

function showUnit() {
  amount.closest(".field").hidden = amount.disabled = unit.value === "ratio";
}

slider.addEventListener("input", () => {
  unit.value = "ratio";
  showUnit();
  paintPercent(slider.valueAsNumber);
});

// A new unit starts from the length that the extract has now.
unit.addEventListener("change", () => {
  if (unit.value !== "ratio") amount.value = Math.max(1, $(`#count [data-unit=${unit.value}]`).textContent);
  showUnit();
});

for (const preset of $$("[data-preset-unit]")) {
  preset.addEventListener("click", () => {
    unit.value = preset.dataset.presetUnit;
    amount.value = preset.dataset.presetAmount;
    showUnit();
    form.dispatchEvent(new Event("change"));
  });
}

document.addEventListener("htmx:afterSwap", ({ target }) => {
  if (target.id !== "sender") return;
  readPanes();
  showSavedPins();
  // By the slider and not by the answer: it may have moved on while that was on its way.
  if (unit.value === "ratio") return paintPercent(slider.valueAsNumber);
  paintChosen();
  slider.value = $("#count").dataset.percent;
  $("output[for=percent]").value = `${slider.value}%`;
});

showUnit();
