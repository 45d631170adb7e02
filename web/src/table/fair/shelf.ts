const FORMAT = "omaha.fair.1";

interface Dated<T> {
  at: number;
  value: T;
}

/**
 * Values that outlive the page, each under its own key so that tabs do not overwrite each other's.
 * Past `most`, the oldest go. What the browser refuses to store lasts until a reload.
 */
export class Shelf<T> {
  private readonly prefix: string;
  private readonly unsaved = new Map<string, string>();

  constructor(
    name: string,
    private readonly most: number,
  ) {
    this.prefix = `${FORMAT}.${name}.`;
  }

  get(name: string): T | undefined {
    return this.read(this.prefix + name)?.value;
  }

  set(name: string, value: T): void {
    const key = this.prefix + name;
    const isNew = !this.read(key);
    const text = JSON.stringify({ at: Date.now(), value });
    try {
      localStorage.setItem(key, text);
      this.unsaved.delete(key);
    } catch {
      this.unsaved.set(key, text);
    }
    if (isNew) this.makeSpace();
  }

  startingWith(start: string): T[] {
    return this.keys(start).flatMap((key) => this.read(key)?.value ?? []);
  }

  private keys(start = ""): string[] {
    const all = new Set([
      ...(attempt(() => Object.keys(localStorage)) ?? []),
      ...this.unsaved.keys(),
    ]);
    return [...all].filter((key) => key.startsWith(this.prefix + start));
  }

  private read(key: string): Dated<T> | undefined {
    return attempt(() => JSON.parse(this.unsaved.get(key) ?? localStorage.getItem(key) ?? ""));
  }

  /** A tenth goes at once, so that the shelf is seldom read through. */
  private makeSpace(): void {
    const keys = this.keys();
    if (keys.length <= this.most) return;
    const newestFirst = keys
      .map((key) => ({ key, at: this.read(key)?.at ?? 0 }))
      .sort((one, other) => other.at - one.at);
    for (const { key } of newestFirst.slice(Math.ceil(this.most * 0.9))) {
      this.unsaved.delete(key);
      attempt(() => localStorage.removeItem(key));
    }
  }
}

function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
