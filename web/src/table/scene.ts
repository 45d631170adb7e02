import { handScene } from "../felt/handScene";
import { nameOf } from "../felt/names";
import type { FeltScene, SceneClock, SeatScene } from "../felt/scene";
import { t } from "../i18n";
import type { SeatedView } from "../wire.gen";
import { reactionOf } from "./friends/floating";
import type { LiveTable } from "./shared/liveTable";

/** The hand's drawing, with whoever sits at the table now, dealt in or not. */
export function tableScene(table: LiveTable, clock: SceneClock | undefined): FeltScene {
  const { view, own, chances } = table;
  const { hand, settings } = view;
  const current = chances?.hand === hand?.number && chances?.board === hand?.boards.flat().length;
  const viewer = { ...own, chances: current ? chances?.chances : undefined };
  const played = hand && handScene(hand, settings.seats, viewer);
  // A player who has left is still drawn for as long as they have a part in the hand or its result.
  const seats = Array.from({ length: settings.seats }, (_, at) => {
    const drawn = played?.seats[at] ?? null;
    return hand?.over && drawn?.out ? null : drawn;
  });
  for (const seated of view.seats) {
    const dealt = seated.player === null ? null : played?.seats[seated.identity.seat];
    const mine = seated.identity.member === own.member;
    const drawn: SeatScene = dealt ?? {
      name: nameOf(seated.identity, mine),
      stack: 0,
      out: !!hand,
    };
    seats[seated.identity.seat] = {
      ...drawn,
      stack: seated.chips,
      own: mine,
      picture: seated.picture,
      bot: Boolean(seated.identity.bot),
      note: drawn.note ?? absence(seated, drawn),
      reaction: reactionOf(seated.identity.member),
      clock: drawn.acting ? clock : undefined,
    };
  }
  const bottom = own.seat ?? played?.bottom ?? 0;
  return { deal: 0, button: null, boards: [[]], pots: [], ...played, seats, bottom };
}

function absence(seated: SeatedView, drawn: SeatScene): string | undefined {
  if (drawn.cards?.some(Boolean)) return undefined;
  if (seated.offline) return t("table-note-offline");
  if (drawn.cards?.length && !drawn.out) return undefined;
  if (seated.sitting_out) return t("table-note-sitting-out");
  return seated.waiting ? t("table-note-waiting") : undefined;
}
