import { useEffect, useState } from "preact/hooks";
import { navigate } from "../../app/router";
import type { TypedSpot } from "../../wire.gen";
import { addressOf, type CardPlace, EMPTY, fromQuery, isEmpty } from "./spot";

const FIRST_PLACE: CardPlace = { field: 0, at: 0 };

/** The spot, which the address follows and a link can replace, and where the next card goes. */
export function useSpot(query: URLSearchParams) {
  const [spot, setSpot] = useState(() => fromQuery(query));
  const [place, setPlace] = useState(isEmpty(spot) ? FIRST_PLACE : null);
  useEffect(() => {
    const linked = fromQuery(new URLSearchParams(location.search));
    if (addressOf(linked) === addressOf(spot)) return;
    setSpot(linked);
    setPlace(isEmpty(linked) ? FIRST_PLACE : null);
  }, [query]);
  useEffect(() => {
    document.querySelector(".odds-slot[aria-current=true]")?.scrollIntoView({ block: "nearest" });
  }, [place]);
  const change = (changed: TypedSpot, next: CardPlace | null, { replace = true } = {}) => {
    setSpot(changed);
    setPlace(next);
    navigate(addressOf(changed), { replace });
  };
  const clear = () => change({ ...EMPTY, game: spot.game }, FIRST_PLACE, { replace: false });
  return { spot, place, setPlace, change, clear };
}
