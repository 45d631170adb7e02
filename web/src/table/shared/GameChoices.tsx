/** The game and the house options, for the form that opens a table and for its host. */
import { GAMES, type GameId } from "../../cards/sizes";
import { formatNumber, t } from "../../i18n";
import { Switch } from "../../ui/Field";
import { Segmented } from "../../ui/Segmented";
import type { HouseRules } from "../../wire.gen";

const BOMB_EVERY = [0, 5, 10, 20];
const BOMB_BLINDS = [1, 2, 3, 5, 10];
const SWITCHES = ["straddle", "run_twice", "show_wins"] as const;

export const NO_HOUSE_RULES: HouseRules = {
  straddle: false,
  run_twice: false,
  show_wins: false,
  bomb_boards: 0,
  bomb_every: 0,
  bomb_blinds: 2,
};

interface Chosen<T> {
  value: T;
  onChange: (value: T) => void;
}

export function GameChoice({ value, onChange }: Chosen<GameId>) {
  return (
    <div class="two-by-two">
      <Segmented
        label={t("games-game")}
        data-testid="game"
        value={value}
        options={GAMES.map((game) => ({ value: game, label: t(`game-${game}`) }))}
        onChange={onChange}
      />
      <small class="muted">{t(`games-hint-${value}`)}</small>
    </div>
  );
}

export function HouseChoices({ value: house, onChange }: Chosen<HouseRules>) {
  const change = (part: Partial<HouseRules>) => onChange({ ...house, ...part });
  return (
    <>
      <div>
        {SWITCHES.map((option) => {
          const id = option.replace("_", "-");
          return (
            <Switch
              key={id}
              label={t(`games-allow-${id}`)}
              data-testid={id}
              checked={house[option]}
              onChange={(on) => change({ [option]: on })}
            />
          );
        })}
      </div>
      <div>
        <Segmented
          label={t("games-bomb-pots")}
          data-testid="bomb-boards"
          value={house.bomb_boards}
          options={([0, 1, 2] as const).map((boards) => ({
            value: boards,
            label: t("games-bomb-boards", { boards }),
          }))}
          onChange={(bomb_boards) =>
            change({ bomb_boards, bomb_every: bomb_boards && house.bomb_every })
          }
        />
        <small class="muted">{t("games-bomb-hint")}</small>
      </div>
      {house.bomb_boards > 0 && (
        <>
          <Segmented
            label={t("games-bomb-every")}
            data-testid="bomb-every"
            value={house.bomb_every}
            options={BOMB_EVERY.map((value) => ({
              value,
              label: value ? formatNumber(value) : t("games-bomb-on-call"),
            }))}
            onChange={(bomb_every) => change({ bomb_every })}
          />
          <Segmented
            label={t("games-bomb-blinds")}
            data-testid="bomb-blinds"
            value={house.bomb_blinds}
            options={BOMB_BLINDS.map((value) => ({ value, label: formatNumber(value) }))}
            onChange={(bomb_blinds) => change({ bomb_blinds })}
          />
        </>
      )}
    </>
  );
}
