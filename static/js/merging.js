// Settling a figure on which a merged brief's reports disagree.

import { change } from "./draft.js";

document.addEventListener("click", ({ target }) => {
  const { settles, against } = target.closest("[data-settles]")?.dataset ?? {};
  if (!settles) return;
  change({ mark: "drop", spans: against });
  change({ mark: "keep", spans: settles });
});
