// What the browser remembers. Where it refuses to store anything, the tab's history entry holds the
// value instead, which is enough to survive a reload.

/** @type {Record<string, string>} */
const inTab = { ...history.state };

/**
 * Keeps a value for this tab alone, where it hides the browser's own. `null` drops it.
 * @type {(key: string, value: string | null) => void}
 */
export function rememberInTab(key, value) {
  if (value === (inTab[key] ?? null)) return;
  if (value === null) delete inTab[key];
  else inTab[key] = value;
  history.replaceState(inTab, "");
}

/** @type {(key: string, value: string | null) => void} */
export function remember(key, value) {
  try {
    if (value === null) localStorage.removeItem(key);
    else localStorage.setItem(key, value);
    rememberInTab(key, null);
  } catch {
    rememberInTab(key, value);
  }
}

/** Gives `null` if the browser refuses the tab a session. @type {<T>(use: (session: Storage) => T) => T | null} */
export function withSession(use) {
  try {
    return use(sessionStorage);
  } catch {
    return null;
  }
}

/** @type {() => Record<string, string>} */
export function remembered() {
  try {
    return { ...localStorage, ...inTab };
  } catch {
    return { ...inTab };
  }
}

/** The value that every tab shares, even if this tab's own hides it. @type {(key: string) => string | null} */
export function recallShared(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** @type {(key: string) => string | null} */
export const recall = (key) => inTab[key] ?? recallShared(key);

/** Whether the value will be gone when the tab is closed. @type {(key: string) => boolean} */
export const isOnlyInTab = (key) => key in inTab;
