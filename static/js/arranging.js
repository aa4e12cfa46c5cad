// Changes to a bulletin go in turn, and each answer holds all its stories. A control says in data-sends what it sends.

import { $, $$, post, showAlert } from "./site.js";

const page = $("#bulletin");
const stamp = Object.fromEntries($$("#stamp input").map(({ name, value }) => [name, value]));
let answered = page.innerHTML;
let causes = [];
export let arranged = Promise.resolve();

const sentBy = (element) => JSON.parse(element?.dataset.sends ?? "{}");

export function arrange(control, values) {
  const body = new URLSearchParams({ ...stamp, ...sentBy(control.closest(".story")), ...sentBy(control), ...values });
  page.ariaBusy = true;
  const turn = (arranged = arranged.then(async () => {
    const { text, cause } = await post(page.dataset.url, body);
    if (!cause) answered = text;
    causes.push(cause ?? new DOMParser().parseFromString(text, "text/html").querySelector("#refusal")?.textContent);
    if (turn !== arranged) return; // the page is ahead of this answer
    paint();
    showAlert([...new Set(causes.filter(Boolean))].join(" "));
    [causes, page.ariaBusy] = [[], false];
  }));
}

// The control at hand stays where it is on the screen. What the server did not take goes off the page.
function paint() {
  const focused = document.activeElement;
  const [{ top }, scrolled] = [focused.getBoundingClientRect(), new Map($$(".choices").map(({ id, scrollTop }) => [id, scrollTop]))];
  const [wasAt, storyAt] = [scrollY, $$("#stories > li").indexOf(focused.closest(".story"))];
  page.innerHTML = answered;
  for (const list of $$(".choices")) list.scrollTop = scrolled.get(list.id) ?? 0;
  scrollTo(scrollX, wasAt);
  if (focused.isConnected) return;
  const again = document.getElementById(focused.id);
  (again ?? $$("#stories > li")[storyAt] ?? $("#copy")).focus({ preventScroll: true });
  if (again) scrollBy(0, again.getBoundingClientRect().top - top);
}

const valueOf = ({ name, value }) => ({ [name]: value });

page.addEventListener("click", ({ target }) => {
  if (!target.matches("button[data-sends], input[data-sends]")) return;
  target.focus({ preventScroll: true }); // Safari does not
  arrange(target, target.type === "checkbox" ? { mark: target.checked ? "keep" : "drop" } : {});
});

page.addEventListener("change", ({ target }) => target.matches("select") && arrange(target, valueOf(target)));

// A number waits for Enter or its button: on the way to 60 it is 6, or 1.
page.addEventListener("submit", (event) => {
  if (!event.target.matches(".words")) return;
  event.preventDefault();
  arrange(event.target, valueOf(event.target.elements[0]));
});
