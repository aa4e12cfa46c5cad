import { $ } from "./site.js";

export function tell(text) {
  $("#copied").textContent = text;
  setTimeout(() => ($("#copied").textContent = ""), 2500);
}

// `published` resolves to the server's answer, or to nothing if that was a refusal.
export async function copy(published) {
  const blob = published.then(({ text }) => new Blob([text], { type: "text/plain" }));
  try {
    // Safari allows a write only during the click, so it is handed the text as a promise.
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
    tell($("#copied").dataset.text);
  } catch {
    blob.catch(() => {});
    const answer = await published;
    if (!answer) return;
    // A page served over plain HTTP has no clipboard.
    $("#copy-by-hand textarea").value = answer.text;
    $("#copy-by-hand").showModal();
    $("#copy-by-hand textarea").select();
  }
}

export const download = ({ url }) => Object.assign(document.createElement("a"), { href: url, download: "" }).click();
