import { signal } from "@preact/signals";
import { t } from "../../i18n";
import { showReactions } from "../../settings";
import type { Reaction } from "../../wire.gen";
import { isMuted } from "./rail/hearing";

export const SIGNS: Record<Reaction["kind"], string> = {
  like: "👍",
  applause: "👏",
  laugh: "😂",
  wow: "😮",
  cry: "😢",
  fire: "🔥",
};

const FLOATING_TIME = 2500;
const floating = signal<(Reaction & { key: number })[]>([]);
let floated = 0;

export function floatReaction(tableId: string, reaction: Reaction): void {
  if (!showReactions.peek() || isMuted(tableId, reaction.member)) return;
  const key = ++floated;
  floating.value = [...floating.peek(), { ...reaction, key }];
  const sink = () => (floating.value = floating.peek().filter((other) => other.key !== key));
  setTimeout(sink, FLOATING_TIME);
}

/** What floats over that member's seat just now. */
export function reactionOf(member: number) {
  const last = floating.value.findLast((reaction) => reaction.member === member);
  return last && { key: last.key, sign: SIGNS[last.kind], name: t(`friends-react-${last.kind}`) };
}
