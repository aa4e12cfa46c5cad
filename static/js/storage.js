// Unsaved typing, kept in this browser for one person. Signing out deletes it, and so does another person's signing in.

const PREFIX = "indsum-kept ";
const OWNER = "indsum-owner";
const KEPT_FOR = 7 * 24 * 3600 * 1000;
const owner = document.body.dataset.owner; // empty while nobody is signed in

export let isClosed = !owner;
export const tab = (sessionStorage.tab ??= String(Math.random()));

const keys = () => Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));

export function keep(name, value) {
  try {
    if (!isClosed) localStorage.setItem(PREFIX + name, JSON.stringify({ value, time: Date.now() }));
  } catch {
    // The storage is full. Saving must go on all the same.
  }
}

export const recall = (name) => (isClosed ? undefined : JSON.parse(localStorage.getItem(PREFIX + name))?.value);
export const namesFrom = (start) => (isClosed ? [] : keys()).map((key) => key.slice(PREFIX.length)).filter((name) => `${name} `.startsWith(`${start} `));
export const forget = (name) => localStorage.removeItem(PREFIX + name);

// The server's word to the next page, which is read once.
export function takeCookie(name) {
  const value = document.cookie.match(`(?:^|; )${name}=([^;]*)`)?.[1];
  if (value) document.cookie = `${name}=; max-age=0; path=/`;
  return value;
}

if (takeCookie("indsum-signed-out") || (owner && owner !== localStorage.getItem(OWNER))) {
  localStorage.clear();
  localStorage.setItem(OWNER, owner);
}
for (const key of keys()) if (Date.now() - JSON.parse(localStorage.getItem(key)).time > KEPT_FOR) localStorage.removeItem(key);

// Tabs that were left open still show the last person's work.
addEventListener("storage", ({ key, newValue }) => {
  if (isClosed || key !== OWNER || newValue === owner) return;
  isClosed = true;
  document.body.replaceChildren();
  location.replace(location.pathname);
});

document.addEventListener("submit", (event) => {
  const question = event.submitter?.dataset.ifUnsaved;
  if (question && keys().length && !confirm(question)) event.preventDefault();
});
