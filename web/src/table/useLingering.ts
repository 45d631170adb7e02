import { useLayoutEffect } from "preact/hooks";
import { quickDeal } from "../settings";
import { situationOf } from "./friends/seat/situation";
import type { LiveTable } from "./shared/liveTable";
import { panel } from "./shared/panel";
import { restsAlone } from "./shared/props";
import { openSheet } from "./shared/sheet";

/** Alone with bots, the next hand waits for a player who has a showdown or a dialog to read. */
export function useLingering({ view: table, own, link, send }: LiveTable): void {
  const showdown = table.hand?.results.some(({ verdict }) => verdict);
  const reading = (showdown && !quickDeal.value) || openSheet.value || panel.value;
  const sight = { table, own };
  const waits = reading && link === "open" && restsAlone(sight) && !situationOf(sight);
  const after = waits ? table.hand?.number : undefined;
  useLayoutEffect(() => {
    if (after) send({ type: "linger", after });
  }, [after]);
}
