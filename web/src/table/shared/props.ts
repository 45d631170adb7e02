import type { ClientCommand, OwnView, RailView, SeatedView, TableView } from "../../wire.gen";

export type Send = (command: ClientCommand) => void;

/** What the table page hands to each of its parts. */
export interface TableProps {
  table: TableView;
  own: OwnView;
  rail: RailView | null;
  send: Send;
}

export type Sight = Pick<TableProps, "table" | "own">;

export function ownSeat({ table, own }: Sight): SeatedView | undefined {
  return table.seats.find((seat) => seat.identity.member === own.member);
}

export function isHost({ table, own }: Sight): boolean {
  return own.member === table.host;
}

export function isOver({ status }: TableView): boolean {
  return status === "closed" || status === "won";
}

/** Once a tournament has begun, its players and blinds are fixed. */
export function isFixed(table: TableView): boolean {
  return isOver(table) || (table.settings.tournament && table.status !== "lobby");
}

export function hasFreeSeat(table: TableView): boolean {
  return !isFixed(table) && table.seats.length < table.settings.seats;
}
