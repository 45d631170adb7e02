import { t } from "../../i18n";
import { locale } from "../../settings";
import type { Settings } from "../../wire.gen";

/** The game, its limit and each house option that is on. */
export function gameInWords({ game, pot_limit, house }: Settings): string {
  return new Intl.ListFormat(locale.value).format(
    [
      t("table-game", {
        limit: t(pot_limit ? "table-omaha-pot-limit" : "table-omaha-no-limit"),
        game: t(`game-${game}`),
      }),
      house.straddle && t("table-with-straddle"),
      house.run_twice && t("table-with-run-twice"),
      house.bomb_boards > 0 && t("table-with-bomb-pots"),
      house.show_wins && t("table-with-show-wins"),
    ].flatMap((part) => part || []),
  );
}
