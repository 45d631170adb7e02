/** The browser's copy of a profile, and what one copy has that an earlier one has not. */
import type { Profile, ProfileChange } from "../wire.gen";
import { UNTRIED } from "./progress";

export type Copy = Omit<Profile, "inherited" | "receipts" | "revision">;

export function changeSince(before: Copy, now: Copy): ProfileChange {
  const scores = Object.entries(now.scores).flatMap(([kind, { asked, right, debt }]) => {
    const old = before.scores[kind] ?? UNTRIED;
    const more = { asked: asked - old.asked, right: Math.max(0, right - old.right), debt };
    return more.asked > 0 ? [[kind, more] as const] : [];
  });
  const settings = Object.entries(now.settings).filter(
    ([name, it]) => it !== before.settings[name],
  );
  const steps = now.steps.filter((step) => !before.steps.includes(step));
  const mistakes = queuedSince(before.mistakes, now.mistakes);
  return {
    ...(now.name !== before.name && { name: now.name }),
    ...(now.picture !== before.picture && { picture: now.picture }),
    ...(settings.length > 0 && { settings: Object.fromEntries(settings) }),
    ...(scores.length > 0 && { scores: Object.fromEntries(scores) }),
    ...(steps.length > 0 && { steps }),
    ...(mistakes.length > 0 && { mistakes }),
  };
}

/** Those that have joined the back of the queue, again or anew: from A B C to B C A D, A and D. */
function queuedSince(before: Copy["mistakes"], now: Copy["mistakes"]): Copy["mistakes"] {
  const places = new Map(before.map((it, at) => [JSON.stringify(it), at]));
  const was = now.map((it) => places.get(JSON.stringify(it)) ?? -1);
  const first = was.findIndex((place, at) => place <= (was[at - 1] ?? -1));
  return first < 0 ? [] : now.slice(first);
}

export function withChange(copy: Copy, change: ProfileChange): Copy {
  const { name = copy.name, picture = copy.picture, steps = [], mistakes = [] } = change;
  const scores = { ...copy.scores };
  for (const [kind, { asked, right, debt }] of Object.entries(change.scores ?? {})) {
    const old = scores[kind] ?? UNTRIED;
    scores[kind] = { asked: old.asked + asked, right: old.right + right, debt };
  }
  const others = copy.mistakes.filter(({ line }) => !mistakes.some((it) => it.line === line));
  return {
    name,
    picture,
    scores,
    settings: { ...copy.settings, ...change.settings },
    steps: [...new Set([...copy.steps, ...steps])],
    mistakes: [...others, ...mistakes],
  };
}
