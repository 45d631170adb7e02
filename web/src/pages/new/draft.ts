import { ownName } from "../../settings";
import { stored } from "../../stored";
import { botLevelsFor } from "../../table/shared/choices";
import { NO_HOUSE_RULES } from "../../table/shared/GameChoices";
import type { OpenTable, Settings } from "../../wire.gen";

/** The form as it stands. An amount is null while its text is not a whole number. */
export interface Draft extends Omit<Settings, "blinds" | "stack" | "coach"> {
  coach: Settings["coach"] | null;
  small: number | null;
  big: number | null;
  ante: number | null;
  stack: number | null;
  bots: number;
  name: string;
  password: string;
}

/** As browsers have it stored, where the bots' level is plain `level`. */
type Remembered = Partial<Omit<Draft, "bot_level"> & { level: Draft["bot_level"] }>;

/** The last table opened of each kind, so that next week's game, or a rematch, is one tap. */
const lastOpened = {
  friends: stored<Remembered>("table-of-friends", {}),
  bots: stored<Remembered>("table-of-bots", {}),
};

export function remember({ name, password: _, bot_level, ...chosen }: Draft): void {
  lastOpened[chosen.friends ? "friends" : "bots"].value = { ...chosen, level: bot_level };
  if (chosen.friends) ownName.value = name.trim();
}

export function firstDraft(friends: boolean): Draft {
  const { level = "regular", ...last } = lastOpened[friends ? "friends" : "bots"].peek();
  return {
    friends,
    name: ownName.peek(),
    password: "",
    tournament: false,
    seats: friends ? 8 : 6,
    bots: 0,
    small: 5,
    big: 10,
    ante: 0,
    stack: 1000,
    game: "high",
    pot_limit: false,
    house: NO_HOUSE_RULES,
    hands_per_level: 10,
    minutes_per_level: 0,
    late_levels: 0,
    reentries: 0,
    watcher_chat: false,
    clock: 30,
    bank: 30,
    bot_level: level,
    coach: null,
    pace: 1,
    ...last,
  };
}

export function botsIn({ friends, seats, bots }: Draft): number {
  return friends ? Math.min(bots, seats - 1) : seats - 1;
}

/** The level chosen, unless it does not know the game. */
export function botLevelIn({ game, bot_level }: Draft, ownBot: boolean): Draft["bot_level"] {
  return botLevelsFor(game, ownBot).includes(bot_level) ? bot_level : "regular";
}

/** Null while an amount cannot be read. Whether the amounts make sense is the server's to say. */
export function requestFor(draft: Draft, ownBot: boolean): OpenTable | null {
  const { small, big, ante, stack, bots: _, name, password, ...chosen } = draft;
  if (small == null || big == null || ante == null || stack == null) return null;
  const settings = {
    ...chosen,
    stack,
    blinds: { small, big, ante },
    bot_level: botLevelIn(draft, ownBot),
    reentries: draft.late_levels && draft.reentries,
    house: draft.tournament ? NO_HOUSE_RULES : draft.house,
  };
  return { settings, bots: botsIn(draft), name: draft.friends ? name : "", password };
}

const FIELDS: Record<string, keyof Draft> = {
  small_blind: "small",
  big_blind: "big",
  ante: "ante",
  stack: "stack",
  stack_under_blind: "stack",
  name_missing: "name",
  name_too_long: "name",
  wrong_password: "password",
  too_many_guesses: "password",
};

/** The field that a refusal is about, if it is about one. */
export function fieldOf(code: string, details: Record<string, unknown>): keyof Draft | undefined {
  return FIELDS[code] ?? FIELDS[String(details.setting)];
}
