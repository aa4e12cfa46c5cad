// The bar's controls. Each sends only its own value.

import { change, form, isWaiting, state } from "./draft.js";
import { paintPercent } from "./panes.js";
import { $, $$ } from "./site.js";

const { percent: slider, unit, amount } = form.elements;
let touched = null; // the control that is being dragged or typed into

function showUnit() {
  amount.closest(".field").hidden = amount.disabled = unit.value === "ratio";
}

function changeLength() {
  showUnit();
  change(unit.value === "ratio" ? { percent: slider.value } : { unit: unit.value, amount: amount.value });
}

form.addEventListener("input", ({ target }) => {
  touched = target;
  if (target !== slider) return;
  unit.value = "ratio";
  showUnit();
  paintPercent(slider.valueAsNumber);
});

function changed(control) {
  touched = null;
  // A new unit starts from the length that the extract has now.
  if (control === unit && unit.value !== "ratio") amount.value = Math.max(1, $(`#count [data-unit=${unit.value}]`).textContent);
  if ([slider, unit, amount].includes(control)) changeLength();
  else change({ [control.name]: control.value });
}

form.addEventListener("change", ({ target }) => changed(target));

// A drag that ends where it began is no change to the browser, but the page has been painted all the same.
slider.addEventListener("pointerup", () => setTimeout(() => touched === slider && changed(slider)));

for (const preset of $$("[data-preset-unit]")) {
  preset.addEventListener("click", () => {
    unit.value = preset.dataset.presetUnit;
    amount.value = preset.dataset.presetAmount;
    changeLength();
  });
}

document.body.addEventListener("answered", () => {
  const isSliding = touched === slider || isWaiting("percent"); // it has moved on while the answer was on its way
  const lengthNames = ["percent", "unit", "amount"];
  for (const [name, value] of Object.entries(state.controls)) {
    const names = lengthNames.includes(name) ? lengthNames : [name];
    if (!isWaiting(...names) && !names.includes(touched?.name)) form.elements[name].value = value;
  }
  $("output[for=percent]").value = isSliding ? `${slider.value}%` : state.length;
  showUnit();
  if (isSliding) paintPercent(slider.valueAsNumber);
});

// On a slow line the bar can be used before this script has come.
const entered = Object.keys(state.controls).map((name) => [form.elements[name], form.elements[name].value]);
form.reset();
for (const [control, value] of entered.filter(([control, value]) => control.value !== value)) {
  control.value = value;
  for (const event of ["input", "change"]) control.dispatchEvent(new Event(event, { bubbles: true }));
}
showUnit();
