import { useEffect } from "preact/hooks";
import { ownPicture } from "../../../settings";
import { isOver, ownSeat, type TableProps } from "../../shared/props";

let moving: { table: string; name: string } | undefined;

/** For a player who has asked to move: they sit down as soon as that table opens. */
export function sitOnArrival(table: string, name: string): void {
  moving = { table, name };
}

/** What the page does for the player as they come to the table, and to a seat. */
export function useArrival(props: TableProps): void {
  const { table, send } = props;
  const seat = ownSeat(props);
  useEffect(() => {
    if (moving?.table === table.id && (!seat || seat.leaving))
      send({ type: "sit", name: moving.name });
    moving = undefined;
  }, [table.id]);
  const picture = ownPicture.value;
  useEffect(() => {
    const differs = seat && (seat.picture ?? null) !== picture;
    if (differs && !isOver(table)) send({ type: "set_picture", picture });
  }, [Boolean(seat), picture]);
}
