import "./hands.css";
import Missing from "../../app/Missing";
import type { PageProps } from "../../app/router";
import { Import } from "./library/Import";
import { useDroppedFiles } from "./library/imports";
import { Library, TableHands } from "./library/Library";
import { LastHand, LibraryHand, SharedHand } from "./replay/pages";
import { GameStats, StatsPage } from "./stats/StatsPage";

export const translations = [
  "library",
  "replay",
  "stats",
  "filter",
  "practice",
  "felt",
  "hands",
  "advice",
  "link",
  "ranges",
];

export default function Hands({ path: [place, id], query }: PageProps) {
  useDroppedFiles();
  if (!place) return <Library query={query} />;
  if (place === "figures") return <StatsPage query={query} />;
  if (place === "import") return <Import />;
  if (/^\d+$/.test(place)) {
    return <LibraryHand key={place} id={place} query={query} />;
  }
  if (place === "game" && id) return <GameStats key={id} id={id} />;
  if (place === "table" && id) return <TableHands key={id} table={id} />;
  if (place === "last" && id) return <LastHand key={id} table={id} />;
  if (place === "shared" && id) return <SharedHand key={id} token={id} />;
  return <Missing />;
}
