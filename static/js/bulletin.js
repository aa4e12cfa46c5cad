// A bulletin's page: dragging its stories, and copying or downloading exactly what it shows.

import { arrange, arranged, fieldsOf } from "./arranging.js";
import { copy, download } from "./clipboard.js";
import { markDifferences } from "./differences.js";
import { $, $$, post, showAlert } from "./site.js";

const page = $("#bulletin");
const digest = () => $("#publish").elements.digest.value;

async function publish(url) {
  const pressedOn = digest();
  await arranged;
  if (digest() !== pressedOn) return showAlert($("#stories").dataset.hasChanged);
  const answer = await post(url, new FormData($("#publish")));
  showAlert(answer.isConflict ? "" : (answer.cause ?? ""));
  if (answer.isConflict) {
    $("#conflict").innerHTML = answer.text;
    markDifferences($$("h1, #stories > li > .reading").map(({ innerText }) => innerText).join("\n"));
  }
  if (answer.cause) return undefined;
  document.body.dispatchEvent(new Event("published"));
  return answer;
}

page.addEventListener("submit", async (event) => {
  const button = event.submitter;
  if (!button?.matches("[data-copy], [data-download]")) return;
  event.preventDefault();
  button.closest(".menu")?.removeAttribute("open");
  if ("copy" in button.dataset) return copy(publish(button.formAction));
  const answer = await publish(button.formAction);
  if (answer) download(answer);
});

// Not by a reload, which would send a refused form again.
page.addEventListener("click", ({ target }) => target.id === "take-theirs" && location.replace(location.pathname));

let dragged = null;

page.addEventListener("dragstart", (event) => {
  dragged = event.target.matches?.(".grip") ? event.target.closest(".story") : null;
  if (dragged) event.dataTransfer.setDragImage(dragged, 20, dragged.offsetHeight - 50);
});

// The story before which it would land, or none for the end.
const landing = ({ clientY }) => $$(".story").find((story) => {
  const { top, height } = story.getBoundingClientRect();
  return story !== dragged && clientY < top + height / 2;
});

function showLanding(story) {
  for (const other of $$(".story")) other.classList.toggle("is-landing", other === story);
}

page.addEventListener("dragover", (event) => {
  if (!dragged) return;
  event.preventDefault();
  showLanding(landing(event));
});

page.addEventListener("drop", (event) => {
  if (!dragged) return;
  event.preventDefault();
  const form = dragged.querySelector(".order");
  arrange(form.action, fieldsOf(form, { before: landing(event)?.dataset.story ?? 0 }));
});

page.addEventListener("dragend", () => showLanding((dragged = null)));
