// Copying, exporting, printing and approving. Each sends what the page shows, and goes ahead only if that is the draft.

import { copy, download, tell } from "./clipboard.js";
import { change, form, hasConflict, send, settle, showConflict, state } from "./draft.js";
import "./editor.js";
import { shownText } from "./panes.js";
import { $, $$, showAlert } from "./site.js";

const DOUBLE_CLICK = 500; // milliseconds
let isBusy = false;
let isPrintRecorded = false;

function showChecks() {
  const checks = $$("#review .finding").map((finding) => finding.cloneNode(true));
  for (const check of checks) check.querySelector("button")?.remove();
  $("#open-checks ul").replaceChildren(...checks);
  $("#open-checks").showModal();
}

$("#open-checks").addEventListener("close", ({ target }) => target.open || $("#open-checks ul").replaceChildren());

const onPage = () => ({ version: state.version, digest: state.digest, shown: shownText() });

async function publish(button) {
  const pressedOn = onPage();
  if (!(await settle())) {
    if (!hasConflict() && !$("#alert").textContent) showAlert($("#save-state").textContent);
    return;
  }
  // The answer to the editor's own last change is theirs to publish, unless it brought a colleague's change along.
  const seen = $("#meanwhile") ? pressedOn : onPage();
  // The last change may have opened a check, and this page is about to go. A colleague's change is refused instead.
  if (button.id === "approve-and-next" && seen.digest === state.digest && $("#review .finding")) return showChecks();
  const answer = await send(button.formAction, seen);
  if (answer.isConflict) showConflict(answer.text);
  else showAlert(answer.cause ?? "");
  return answer.cause ? undefined : answer;
}

async function press(button) {
  if ("copy" in button.dataset) return copy(publish(button));
  const clicksAreOver = new Promise((resolve) => setTimeout(resolve, DOUBLE_CLICK));
  const answer = await publish(button);
  if (!answer) return;
  if ("download" in button.dataset) {
    download(answer);
  } else if (button.id === "print") {
    isPrintRecorded = true;
    print();
  } else if (button.dataset.next) {
    await clicksAreOver; // the next page has this button in the same place, before its scripts can guard it
    location.assign(button.dataset.next);
  } else if (button.id === "approve") {
    change({});
  } else {
    tell(button.dataset.done);
  }
}

form.addEventListener("submit", ({ submitter: button }) => {
  if (isBusy || !button?.hasAttribute("formaction")) return;
  button.closest(".menu")?.querySelector("summary").focus();
  button.closest(".menu")?.removeAttribute("open");
  button.closest("dialog")?.close();
  isBusy = true;
  press(button).finally(() => (isBusy = false));
});

// The browser's own Print cannot be held back, so the history is told what was on the page.
addEventListener("beforeprint", () => {
  if (!isPrintRecorded) send(form.dataset.printedUrl, { text: shownText() });
  isPrintRecorded = false;
});
