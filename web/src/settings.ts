import { computed, type Signal, signal } from "@preact/signals";
import { stored } from "./stored";
import type { Profile } from "./wire.gen";

export const LANGUAGES = { ar: "العربية", en: "English", fr: "Français" } as const;
export type Language = keyof typeof LANGUAGES;

export const chosenLanguage = stored<Language | null>("language", null);
export const digits = stored<"latn" | "arab">("digits", "latn");
export const chosenCourts = stored<"KQJ" | "RDV" | null>("courts", null);
export const suitColours = stored<"four" | "two">("colours", "four");
export const sound = stored("sound", true);
export const vibration = stored("vibration", true);
export const titleAlert = stored("title-alert", true);
export const quickDeal = stored("quick-deal", false);
export const showReactions = stored("reactions", true);

export const MAX_NAME = 20;
/** The name last played under, which the next table offers. */
export const ownName = stored("name", "");
export const ownPicture = stored<Profile["picture"]>("picture", null);

/** Those that follow the player, by their names in the profile. */
export const SETTINGS: Record<string, Signal<Profile["settings"][string]>> = {
  language: chosenLanguage,
  digits,
  courts: chosenCourts,
  colours: suitColours,
  sound,
  vibration,
  "title-alert": titleAlert,
  "quick-deal": quickDeal,
  reactions: showReactions,
};

/** The language on screen. It follows the chosen one as soon as its translations have arrived. */
export const language = signal<Language>("en");

export const courts = computed(
  () => chosenCourts.value ?? (language.value === "en" ? "KQJ" : "RDV"),
);

/** For `Intl`: the language, with the chosen digits. */
export const locale = computed(() => `${language.value}-u-nu-${digits.value}`);

export function isLanguage(code: string | null | undefined): code is Language {
  return Object.hasOwn(LANGUAGES, code ?? "");
}

export function wantedLanguage(): Language {
  const browser = navigator.languages.map((tag) => tag.split("-")[0]?.toLowerCase());
  return [chosenLanguage.value, ...browser].find(isLanguage) ?? "en";
}
