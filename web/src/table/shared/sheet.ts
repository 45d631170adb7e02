import { signal } from "@preact/signals";

export const SHEET_TITLES = { coach: "coach-title", log: "log-title", rules: "nav-rules" };
export type Sheet = keyof typeof SHEET_TITLES;

/** What lies open over the table. The hand goes on underneath. */
export const openSheet = signal<Sheet | null>(null);
