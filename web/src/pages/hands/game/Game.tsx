import "./game.css";
import { useEffect, useState } from "preact/hooks";
import { api, withQuery } from "../../../api";
import { navigate } from "../../../app/router";
import { useTitle } from "../../../app/useTitle";
import { Cards } from "../../../cards/Card";
import { noteMistakes } from "../../../hands/mistakes";
import { phraseText } from "../../../hands/phrases";
import { Verdict } from "../../../hands/Verdict";
import { formatPercent, t } from "../../../i18n";
import { localDigits } from "../../../i18n/numbers";
import { Segmented } from "../../../ui/Segmented";
import { useAnswer } from "../../../useAnswer";
import type { Figures, GameReview, HandCollection, ImportReport, Rate } from "../../../wire.gen";
import { Report } from "../library/Report";
import { WhoseHands } from "../library/WhoseHands";
import { Delete } from "../shared/Delete";
import { Download } from "../shared/Download";
import { BackLink, Pending, titleOf } from "../shared/parts";
import { Chart } from "./Chart";
import { useGameReview } from "./useGameReview";

const RATES = ["entered", "raised", "showdowns", "showdowns_won"] as const;

export function Game({ id }: { id: string }) {
  // Another player has other figures, so the page starts over.
  const [choices, setChoices] = useState(0);
  return <GameFigures key={choices} id={id} onChosen={() => setChoices(choices + 1)} />;
}

function GameFigures({ id, onChosen }: { id: string; onChosen: () => void }) {
  const { review, error } = useGameReview(id);
  // A game's header is up to date only once the review has caught up with its table.
  const header = useAnswer(
    (signal) => api.get<ImportReport>(`/api/collections/${id}`, {}, signal),
    [Boolean(review)],
  );
  if (!header.value) return <Pending error={header.error} />;
  const game = header.value.collection;
  const counted = review?.figures.points.at(-1)?.[0] ?? 0;
  const seen = counted + (review ? review.figures.left_out + review.unreadable : 0);
  return (
    <div class="page stack game" data-testid="game" data-done={Boolean(review?.done)}>
      <BackLink href={withQuery("/hands", { game: id })}>{t("replay-back-to-list")}</BackLink>
      <GameHeading game={game} />
      <WhoseHands report={header.value} onChosen={onChosen} />
      {error && <p class="panel error">{error}</p>}
      {review && review.unreadable > 0 && (
        <p class="panel" data-testid="unreadable">
          {t("figures-unreadable", { count: review.unreadable })}
        </p>
      )}
      {!error && !review?.done && seen < game.hands && (
        <label class="muted game-small">
          {t("figures-progress", { done: seen, total: game.hands })}
          <progress class="hands-progress" value={seen} max={game.hands} />
        </label>
      )}
      {review && counted > 0 && (
        <>
          <Results figures={review.figures} />
          <div class="game-rates">
            {RATES.map((name) => (
              <RateCard key={name} name={name.replace("_", "-")} rate={review.figures[name]} />
            ))}
          </div>
          {(review.done || !error) && <Looks review={review} />}
        </>
      )}
      {review?.done && !counted && <NoFigures report={header.value} />}
      {!game.table && (
        <section class="panel stack">
          <h2 class="hands-heading">{t("figures-file")}</h2>
          <Report report={header.value} />
        </section>
      )}
    </div>
  );
}

function GameHeading({ game }: { game: HandCollection }) {
  useTitle(titleOf(game));
  return (
    <div class="hands-head">
      <h1>
        <bdi>{titleOf(game)}</bdi>
      </h1>
      <div class="row">
        <Download filters={{ collection: game.id }} />
        {!game.table && (
          <Delete
            path={`/api/collections/${game.id}`}
            question={t("library-delete-file")}
            onDone={() => navigate("/hands", { replace: true })}
          />
        )}
      </div>
    </div>
  );
}

function NoFigures({ report }: { report: ImportReport }) {
  if (!report.player && Object.keys(report.players).length) return null; // it is being asked
  return <p class="panel">{t("figures-none")}</p>;
}

function Results({ figures }: { figures: Figures }) {
  const [wanted, setWanted] = useState(false);
  const inBlinds = wanted || !figures.one_unit;
  const points = figures.points.map(([hands, net, fair, netBlinds, fairBlinds]) =>
    inBlinds ? { hands, net: netBlinds, fair: fairBlinds } : { hands, net, fair },
  );
  const { all_ins, all_ins_unknown, left_out } = figures;
  return (
    <section class="panel stack">
      <div class="hands-head">
        <h2 class="hands-heading">{t(inBlinds ? "figures-chart-blinds" : "figures-chart")}</h2>
        {figures.one_unit && (
          <Segmented
            label={t("figures-unit")}
            hideLabel
            value={wanted}
            onChange={setWanted}
            options={[
              { value: false, label: figures.currency || t("figures-chips") },
              { value: true, label: t("figures-blinds") },
            ]}
          />
        )}
      </div>
      <Chart points={points} places={inBlinds ? 1 : figures.places} />
      <p class="muted game-small">
        {t("figures-luck-about", { count: all_ins })}{" "}
        {all_ins_unknown > 0 && t("figures-luck-unknown", { count: all_ins_unknown })}{" "}
        {left_out > 0 && t("figures-left-out", { count: left_out })}{" "}
        {!figures.one_unit && t("figures-mixed")}
      </p>
    </section>
  );
}

function RateCard({ name, rate }: { name: string; rate: Rate }) {
  const { times, chances, low, high } = rate;
  const share = chances && times / chances;
  const range = { low: formatPercent(low), high: formatPercent(high) };
  return (
    <section class="panel game-rate" data-testid={`rate-${name}`}>
      <h2 class="hands-heading">{t(`figures-rate-${name}`)}</h2>
      <b>{chances ? formatPercent(share) : "–"}</b>
      <span class="game-range" style={{ "--low": low, "--high": high, "--share": share }} />
      <small>{t(`figures-sample-${name}`, { times, chances })}</small>
      {chances > 0 && <small class="muted">{t("figures-range", range)}</small>}
    </section>
  );
}

function Looks({ review: { marks, done } }: { review: GameReview }) {
  const { hands, moves, accuracy, mistakes, blunders, looks } = marks;
  useEffect(() => {
    if (done) noteMistakes(looks.map(({ line }) => line));
  }, [done]);
  return (
    <section class="stack game-looks">
      <h2>{t("figures-looks")}</h2>
      {moves > 0 && (
        <div class="panel game-rate" data-testid="accuracy">
          <h3 class="hands-heading">{t("figures-accuracy")}</h3>
          <b>{formatPercent(accuracy)}</b>
          <small>{t("figures-verdicts", { moves, mistakes, blunders })}</small>
        </div>
      )}
      <p class="muted game-small">
        {(done || hands > 0) && t("figures-looks-about", { count: hands })}{" "}
        {!done && t("replay-working")}
      </p>
      {done && hands > 0 && !looks.length && <p class="panel">{t("figures-looks-none")}</p>}
      <ol>
        {looks.map((look) => (
          <li key={look.hand}>
            <a class="panel" href={`/hands/${look.hand}?move=${look.event}`} data-testid="look">
              <span class="game-look-cards">
                <Cards cards={look.hole} />
                <Cards cards={look.board} />
              </span>
              <span>{phraseText(look.said)}</span>
              <small>
                <Verdict verdict={look.verdict} />{" "}
                {t("figures-look", { number: localDigits(look.number) })}
              </small>
            </a>
          </li>
        ))}
      </ol>
      {done && looks.length > 0 && (
        <a class="button" href="/learn/mistakes" data-testid="practise">
          {t("figures-practise")}
        </a>
      )}
    </section>
  );
}
