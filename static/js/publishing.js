// Copying, exporting and approving. Each waits until the server has all that the editor sees.

import { flush } from "./autosave.js";
import { $, post, showAlert } from "./site.js";

const form = $("#controls");
let isSettled = false;

async function settle() {
  if (!(await flush())) {
    showAlert($("#save-state").textContent);
    return false;
  }
  while ($(".htmx-request")) await new Promise((resolve) => setTimeout(resolve, 20));
  return true;
}

async function fetchBrief(button) {
  if (!(await settle())) return null;
  const { text, cause } = await post(button.formAction, new FormData(form, button));
  showAlert(cause ?? "");
  return cause ? null : text;
}

async function copy(button) {
  const brief = fetchBrief(button);
  const blob = brief.then((text) => (text === null ? Promise.reject() : new Blob([text], { type: "text/plain" })));
  try {
    // Safari allows a write only during the click, so it is handed the text as a promise.
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
    $("#copied").textContent = $("#copied").dataset.text;
    setTimeout(() => ($("#copied").textContent = ""), 2500);
  } catch {
    blob.catch(() => {});
    if ((await brief) === null) return;
    // A page served over plain HTTP has no clipboard.
    $("#copy-by-hand textarea").value = await brief;
    $("#copy-by-hand").showModal();
    $("#copy-by-hand textarea").select();
  }
}

form.addEventListener("submit", async (event) => {
  const button = event.submitter;
  if (isSettled || event.defaultPrevented) return;
  event.preventDefault();
  if (!button?.hasAttribute("formaction")) return htmx.trigger(form, "change");
  button.closest(".menu")?.querySelector("summary").focus();
  button.closest(".menu")?.removeAttribute("open");
  if ("copy" in button.dataset) return copy(button);
  if (!(await settle())) return;
  // A form cannot be submitted again from within its own submit event.
  setTimeout(() => {
    isSettled = true;
    form.requestSubmit(button);
    isSettled = false;
  });
});

$("#print").addEventListener("click", () => print());
