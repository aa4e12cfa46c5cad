// Ticks come back after Back or a reload. The browser would restore them by their place, on rows that have moved.

import { $$ } from "./site.js";

export const ticks = $$("[name=articles]");

for (const tick of ticks) tick.checked = history.state?.[tick.value] ?? tick.checked;

document.addEventListener("change", () => history.replaceState(Object.fromEntries(ticks.map(({ value, checked }) => [value, checked])), ""));
