import { type Signal, signal } from "@preact/signals";

/** A signal that outlives the page. Where the browser refuses storage, it lasts until a reload. */
export function stored<T>(name: string, initial: T): Signal<T> {
  const key = `omaha.${name}`;
  const kept = signal(read<T>(key) ?? initial);
  let untouched = true;
  kept.subscribe((value) => {
    if (!untouched) write(key, value);
    untouched = false;
  });
  return kept;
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
