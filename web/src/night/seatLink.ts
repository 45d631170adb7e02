/** Moving a seat to another device. The code rides in the fragment, which no request carries. */
import { useEffect, useRef } from "preact/hooks";
import { toast } from "../ui/toast";
import { t } from "../words";
import { closePanel } from "./panel";
import type { NightProps } from "./props";

export const SEAT_FRAGMENT = "#seat=";
const CODE = /^[0-9a-f]{64}$/;

export function useSeatLink({ own, send }: NightProps): void {
  const claimed = useRef(false);
  const member = useRef(own.member);
  useEffect(() => {
    const claim = () => {
      if (!location.hash.startsWith(SEAT_FRAGMENT)) return;
      const code = location.hash.slice(SEAT_FRAGMENT.length);
      history.replaceState(null, "", location.pathname);
      claimed.current = CODE.test(code);
      if (claimed.current) send({ type: "claim_seat", code });
      else toast(t("night-seat-link-broken"), "error");
    };
    claim();
    addEventListener("hashchange", claim);
    return () => removeEventListener("hashchange", claim);
  }, []);
  useEffect(() => {
    if (member.current != null && own.member == null) {
      closePanel();
      toast(t("night-seat-gone"));
    } else if (member.current == null && own.member != null && claimed.current) {
      toast(t("night-seat-here"));
    }
    member.current = own.member;
  }, [own.member]);
}
