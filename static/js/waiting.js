// While the server is slow to answer, a line says where this browser's job stands.

const EVERY = 1000;
const line = document.querySelector("#waiting");
const unanswered = new Set();
let leavingUntil = 0;
let timer = null;

const isWaiting = () => unanswered.size > 0 || Date.now() < leavingUntil;
const watch = () => (timer ??= setTimeout(ask, EVERY));

async function ask() {
  const answer = isWaiting() && (await fetch(line.dataset.url, { redirect: "error" }).catch(() => null));
  const text = answer?.ok ? await answer.text().catch(() => "") : "";
  if (text && leavingUntil) leave(5);
  // With several web processes, the one that is asked may not be the one that has the job.
  if (text || !isWaiting()) line.textContent = isWaiting() ? text : "";
  timer = null;
  if (isWaiting()) watch();
  else leavingUntil = 0;
}

export function sent(request) {
  unanswered.add(request);
  watch();
}

export function answered(request) {
  unanswered.delete(request);
  if (!isWaiting()) line.textContent = "";
}

// Nothing tells a page that its leaving was stopped, or became a download. So it asks only while there is news.
function leave(seconds) {
  leavingUntil = Date.now() + 1000 * seconds;
  watch();
}

const isUploading = () => [...document.querySelectorAll("input[type=file]")].some(({ files }) => files.length);

addEventListener("beforeunload", () => void leave(isUploading() ? 120 : 5));
document.addEventListener("htmx:beforeSend", ({ detail: { xhr } }) => {
  sent(xhr);
  xhr.addEventListener("loadend", () => answered(xhr));
});
