import { useEffect, useRef } from "preact/hooks";
import { toast } from "../ui/toast";
import { t } from "../words";
import { panel } from "./panel";
import { isHost, type NightProps } from "./props";

const LAST_RESULT_MILLISECONDS = 5000;

/** Point out the changes that are easy to miss while following the cards. */
export function useNews(props: NightProps): void {
  const { table, own } = props;
  useChange(Object.values(table.blinds).join(), () => {
    const id = table.blinds.ante ? "night-new-blinds-ante" : "night-new-blinds";
    if (table.status !== "won") toast(t(id, table.blinds));
  });
  useChange(table.host, () => isHost(props) && toast(t("night-now-host")));
  useChange(own.wants_chips, () => own.wants_chips && toast(t("night-chips-coming")));
  useChange(table.closing, () => table.closing && toast(t("night-last-hand")));
  const won = table.status === "won";
  useEffect(() => {
    if (!won) return;
    const show = () => (panel.value ??= "places");
    const timer = setTimeout(show, LAST_RESULT_MILLISECONDS * table.settings.pace);
    return () => clearTimeout(timer);
  }, [won]);
}

function useChange<T>(value: T, react: () => void): void {
  const before = useRef(value);
  useEffect(() => {
    if (before.current !== value) react();
    before.current = value;
  }, [value]);
}
