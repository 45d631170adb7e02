import "./practice.css";
import { useEffect, useState } from "preact/hooks";
import { withQuery } from "../../../api";
import { t } from "../../../i18n";
import { waitingMistakes } from "../../../profile/mistakes";
import { Segmented } from "../../../ui/Segmented";
import { GameChoice, studiedGame } from "./GameChoice";
import { recheckMistakes } from "./recheck";

const STREETS = ["preflop", "flop", "turn", "river"];
const SEATS = ["early", "late", "blinds"];

/** The way into practice, on the page of lessons. */
export function Choosing() {
  const [street, setStreet] = useState("");
  const [seats, setSeats] = useState("");
  useEffect(() => void recheckMistakes(), []);
  const any = { value: "", label: t("practice-any") };
  const count = waitingMistakes.value.length;
  const game = studiedGame.value;
  const wanted = { game, street: street || null, seats: seats || null };
  return (
    <section class="practice-choosing">
      <h2>{t("practice-title")}</h2>
      <p class="muted">{t("practice-intro")}</p>
      <div class="panel">
        <Segmented
          label={t("practice-street-label")}
          value={street}
          onChange={setStreet}
          options={[
            any,
            ...STREETS.map((value) => ({ value, label: t("practice-street", { street: value }) })),
          ]}
          data-testid="street"
        />
        <Segmented
          label={t("practice-seats-label")}
          value={seats}
          onChange={setSeats}
          options={[
            any,
            ...SEATS.map((value) => ({ value, label: t("practice-seats", { seats: value }) })),
          ]}
          data-testid="seats"
        />
        <GameChoice game={game} />
        <div class="practice-ways">
          <a
            class="button primary"
            href={withQuery("/learn/practice", wanted)}
            data-testid="practise"
          >
            {t("practice-start")}
          </a>
          {count > 0 && (
            <a class="button" href="/learn/mistakes" data-testid="mistakes">
              {t("practice-mistakes-count", { count })}
            </a>
          )}
          <a class="button" href={withQuery("/learn/chart", { game })} data-testid="chart">
            {t("practice-chart")}
          </a>
        </div>
      </div>
    </section>
  );
}
