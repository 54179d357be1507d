// What outlasts a reload. A browser may refuse to store anything, and the page then works without.

/** @param {boolean} own */
const storageOf = (own) => (own ? sessionStorage : localStorage);

/** That of all browser tabs, or this one's `own`. @param {string} key */
export function stored(key, own = false) {
  try {
    return JSON.parse(storageOf(own).getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} key @param {unknown} value */
export function store(key, value, own = false) {
  try {
    storageOf(own).setItem(key, JSON.stringify(value));
  } catch {
    // It is still in the page.
  }
}

/** Keeps what is picked or typed in a field, and gives what was there last. @param {HTMLInputElement} field @returns {string | null} */
export function keptValue(field, own = false) {
  for (const event of ["input", "change"]) field.addEventListener(event, () => store(`teeko-${field.id}`, field.value, own));
  return stored(`teeko-${field.id}`, own);
}
