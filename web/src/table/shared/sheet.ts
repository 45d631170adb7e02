import { signal } from "@preact/signals";

export const SHEET_TITLES = {
  menu: "table-menu",
  coach: "coach-title",
  log: "log-title",
  rules: "nav-rules",
  settings: "settings-title",
};
export type Sheet = keyof typeof SHEET_TITLES;

/** What lies open over the table. The hand goes on underneath. */
export const openSheet = signal<Sheet | null>(null);
