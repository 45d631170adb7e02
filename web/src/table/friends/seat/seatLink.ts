/** Moving a seat to another device. The code rides in the fragment, which no request carries. */
import { useEffect, useRef } from "preact/hooks";
import { t } from "../../../i18n";
import { toast } from "../../../ui/toast";
import { closePanel } from "../../shared/panel";
import type { TableProps } from "../../shared/props";

export const SEAT_FRAGMENT = "#seat=";
const CODE = /^[0-9a-f]{64}$/;

export function useSeatLink({ own, send }: TableProps): void {
  const claimed = useRef(false);
  const member = useRef(own.member);
  useEffect(() => {
    const claim = () => {
      if (!location.hash.startsWith(SEAT_FRAGMENT)) return;
      const code = location.hash.slice(SEAT_FRAGMENT.length);
      history.replaceState(null, "", location.pathname);
      claimed.current = CODE.test(code);
      if (claimed.current) send({ type: "claim_seat", code });
      else toast(t("friends-seat-link-broken"), "error");
    };
    claim();
    addEventListener("hashchange", claim);
    return () => removeEventListener("hashchange", claim);
  }, []);
  useEffect(() => {
    if (member.current != null && own.member == null) {
      closePanel();
      toast(t("friends-seat-gone"));
    } else if (member.current == null && own.member != null && claimed.current) {
      toast(t("friends-seat-here"));
    }
    member.current = own.member;
  }, [own.member]);
}
