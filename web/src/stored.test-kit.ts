import { vi } from "vitest";

/** Node has no `localStorage`. As in a browser, the items are the object's own keys. */
export function emptyStorage(): Record<string, string> {
  const items = Object.create({
    getItem: (key: string) => items[key] ?? null,
    setItem: (key: string, text: string) => (items[key] = text),
    removeItem: (key: string) => delete items[key],
  });
  vi.stubGlobal("localStorage", items);
  return items;
}
