/**
 * Keeping the browser's copy of the profile in step with the server's.
 *
 * Pages read and write the stored signals, and never wait. Whatever those hold beyond the revision
 * last heard of is sent, again and again if need be: the server counts nothing twice.
 */
import { batch, effect, signal } from "@preact/signals";
import { api } from "../api";
import { ownName, ownPicture, SETTINGS } from "../settings";
import { initials, stored } from "../stored";
import type { Me } from "../wire.gen";
import { type Copy, changeSince, withChange } from "./copy";
import { mistakes, saveMistakes } from "./mistakes";
import { progress, saveProgress } from "./progress";

const PAUSE = 400;

const defaults = Object.entries(SETTINGS).map(([name, setting]) => [name, initials.get(setting)]);
const BLANK: Copy = {
  name: "",
  picture: null,
  settings: Object.fromEntries(defaults),
  steps: [],
  scores: {},
  mistakes: [],
};
const UNHEARD = { device: "", revision: "", copy: BLANK };
const heard = stored("heard", UNHEARD);

/** Null until the server has said. */
export const hasRecoveryCode = signal<boolean | null>(null);

let running: Promise<void> = Promise.resolve();

export function syncProfile(): Promise<void> {
  running = running.catch(() => {}).then(exchange);
  return running;
}

export function followProfile(): void {
  const quietly = () => void syncProfile().catch(() => {});
  effect(() => {
    const isNews = Object.keys(changeSince(heard.value.copy, local())).length > 0;
    const timer = isNews ? setTimeout(quietly, PAUSE) : undefined;
    return () => clearTimeout(timer);
  });
  document.addEventListener("visibilitychange", () => document.hidden || quietly());
  addEventListener("online", quietly);
  quietly();
}

async function exchange(): Promise<void> {
  const [before, sent] = [heard.peek(), local()];
  const change = { ...changeSince(before.copy, sent), since: before.revision };
  const me = await api.post<Me>("/api/me", { device: before.device, change });
  hasRecoveryCode.value = me.has_code;
  if (heard.peek().revision !== before.revision) return; // another tab was quicker
  if (before.device && before.device !== me.device) {
    // The cookie was lost, and all that is here is news; or it was signed out, and nothing stays.
    batch(() => {
      if (me.signed_out) take({ ...BLANK, settings: sent.settings });
      heard.value = UNHEARD;
    });
    return exchange();
  }
  const { revision, receipts: _, ...profile } = me.profile;
  const copy = { ...profile, settings: { ...BLANK.settings, ...profile.settings } };
  batch(() => {
    take(withChange(copy, changeSince(sent, local())));
    heard.value = { device: me.device, revision, copy };
  });
}

function local(): Copy {
  const settings = Object.entries(SETTINGS).map(([name, setting]) => [name, setting.value]);
  return {
    name: ownName.value,
    picture: ownPicture.value,
    settings: Object.fromEntries(settings),
    steps: progress.value.steps,
    scores: progress.value.kinds,
    mistakes: mistakes.value.map(({ line, mended }) => ({ line: JSON.stringify(line), mended })),
  };
}

function take(copy: Copy): void {
  ownName.value = copy.name;
  ownPicture.value = copy.picture;
  for (const [name, setting] of Object.entries(SETTINGS))
    setting.value = copy.settings[name] ?? null;
  saveProgress({ version: 1, steps: copy.steps, kinds: copy.scores });
  saveMistakes(copy.mistakes.map(({ line, mended }) => ({ line: JSON.parse(line), mended })));
}
