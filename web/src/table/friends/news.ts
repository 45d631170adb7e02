import { useEffect, useRef } from "preact/hooks";
import { t } from "../../i18n";
import { toast } from "../../ui/toast";
import { panel } from "../shared/panel";
import { isHost, type TableProps } from "../shared/props";
import { gameInWords } from "./gameInWords";

const LAST_RESULT_MILLISECONDS = 5000;

/** Point out the changes that are easy to miss while following the cards. */
export function useNews(props: TableProps): void {
  const { table, own } = props;
  useChange(Object.values(table.blinds).join(), () => {
    const id = table.blinds.ante ? "friends-new-blinds-ante" : "friends-new-blinds";
    if (table.status !== "won") toast(t(id, table.blinds));
  });
  const { game, pot_limit, house } = table.settings;
  useChange(JSON.stringify([game, pot_limit, house]), () =>
    toast(t("friends-new-game", { game: gameInWords(table.settings) })),
  );
  useChange(table.bomb_pot_next, () => table.bomb_pot_next && toast(t("friends-bomb-pot-next")));
  useChange(table.host, () => isHost(props) && toast(t("friends-now-host")));
  useChange(own.wants_chips, () => own.wants_chips && toast(t("friends-chips-coming")));
  useChange(table.closing, () => table.closing && toast(t("friends-last-hand")));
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
