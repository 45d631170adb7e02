import { type Signal, signal } from "@preact/signals";

/** What each stored signal holds until something is chosen. */
export const initials = new Map<Signal<unknown>, unknown>();

/**
 * A signal that outlives the page, and that its tabs share. Where the browser refuses storage, it
 * lasts until a reload.
 */
export function stored<T>(name: string, initial: T): Signal<T> {
  const key = `omaha.${name}`;
  const saved = signal(read<T>(key) ?? initial);
  initials.set(saved, initial);
  // What came from storage is not written back, or tabs would echo each other.
  let known = saved.peek();
  saved.subscribe((value) => {
    if (value !== known) write(key, value);
    known = value;
  });
  const follow = () => {
    known = read<T>(key) ?? initial;
    saved.value = known;
  };
  // The key is null when all is cleared. A page in the back-forward cache hears no changes.
  globalThis.addEventListener?.("storage", (event) => (event.key ?? key) === key && follow());
  globalThis.addEventListener?.("pageshow", (event) => event.persisted && follow());
  return saved;
}

function read<T>(key: string): T | null {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

function write(key: string, value: unknown): void {
  try {
    localStorage.setItem(key, JSON.stringify(value));
  } catch {
    // Storage is full or forbidden; the signal still holds the value.
  }
}
