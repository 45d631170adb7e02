import { holeSize } from "../../../cards/sizes";
import { nameOf } from "../../../felt/names";
import { t } from "../../../i18n";
import { Button } from "../../../ui/Button";
import type { Replay } from "../../../wire.gen";

interface FollowProps {
  replay: Replay;
  onChoose: (player?: number) => void;
}

/** For a hand that does not say whose it is: the players whose cards the coach can work from. */
export function Follow({ replay: { frames, holes, hero }, onChoose }: FollowProps) {
  const size = holeSize(frames[0]?.hand.game ?? "high");
  const known = [...holes.keys()].filter((player) => holes[player]?.length === size);
  if (!known.length) return null;
  return (
    <section data-testid="follow">
      <h2 class="hands-heading">{t("replay-follow")}</h2>
      <div class="row">
        {known.map((player) => (
          <Button
            key={player}
            size="small"
            aria-pressed={player === hero}
            onClick={() => onChoose(player === hero ? undefined : player)}
          >
            <bdi class="hands-clip">{nameOf(frames[0]?.hand.players[player]?.identity)}</bdi>
          </Button>
        ))}
      </div>
    </section>
  );
}
