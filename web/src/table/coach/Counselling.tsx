import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { CardText } from "../../cards/CardText";
import { AdviceFigures } from "../../hands/AdviceFigures";
import { phraseText, richPhrase } from "../../hands/phrases";
import { Said } from "../../hands/Said";
import { Judgement, Verdict } from "../../hands/Verdict";
import { t } from "../../i18n";
import { Icon } from "../../ui/Icon";
import type { Advice, Facts, Phrase, Review, StartingGrade } from "../../wire.gen";
import { untold } from "./untold";
import type { Counsel } from "./useCoach";

/** All that the coach has to say, the most pressing first. */
export function Counselling({ counsel }: { counsel: Counsel }) {
  const { facts, advice, noAdvice, note, over } = counsel;
  return (
    <div class="coach">
      {advice && <Suggestion advice={advice} />}
      {noAdvice && (
        <p class="muted" data-testid="no-advice">
          {phraseText(noAdvice)}
        </p>
      )}
      {facts?.start && <StartingHand start={facts.start} told={advice?.reasons} />}
      {facts?.made_hand && (
        <Warnings
          phrases={untold([...facts.warnings, ...facts.made_hand.traps], advice?.reasons)}
        />
      )}
      {facts?.price && (
        <Topic name="price" title={t("coach-price-title")}>
          <Said phrases={facts.price.said} />
        </Topic>
      )}
      {facts && <Standing facts={facts} />}
      {facts && <Draws facts={facts} />}
      {facts && <Low facts={facts} />}
      {facts && facts.pots.length > 0 && (
        <Topic name="pots" title={t("coach-pots-title")}>
          <Said phrases={facts.pots.map(({ said }) => said)} />
        </Topic>
      )}
      {note && (
        <Topic name="note" title={t(over ? "coach-note-title" : "coach-last-note-title")}>
          <Note key={JSON.stringify(note.decisions[0]?.line)} review={note} />
        </Topic>
      )}
    </div>
  );
}

function Topic(props: { name: string; title: string; children: ComponentChildren }) {
  return (
    <div class={`coach-topic ${props.name}`} data-testid={`coach-${props.name}`}>
      <h3>{props.title}</h3>
      {props.children}
    </div>
  );
}

function Suggestion({ advice }: { advice: Advice }) {
  return (
    <Topic name="advice" title={phraseText(advice.said)}>
      <Said phrases={advice.reasons} />
      <p class="muted coach-small">
        {phraseText(advice.caveat)} {advice.tournament && phraseText(advice.tournament)}
      </p>
      <AdviceFigures advice={advice} />
    </Topic>
  );
}

/** A verdict for each of the player's moves. The one that mattered most is open at first. */
function Note({ review: { decisions, key } }: { review: Review }) {
  const [shown, setShown] = useState(key);
  const graded = decisions[shown ?? -1];
  return (
    <>
      <div class="coach-moves">
        {decisions.map(({ played, verdict }, at) => (
          <button key={at} type="button" aria-pressed={at === shown} onClick={() => setShown(at)}>
            {phraseText(played.label)} <Verdict verdict={verdict} />
          </button>
        ))}
      </div>
      {graded && <Judgement graded={graded} />}
      <p class="muted coach-small">{t("review-estimate")}</p>
    </>
  );
}

function StartingHand({ start, told }: { start: StartingGrade; told?: readonly Phrase[] }) {
  return (
    <Topic name="start" title={phraseText(start.label)}>
      {untold(start.merits, told).map((merit, at) => (
        <p key={at} class="coach-point merit">
          <Icon name="check" />
          <span>{richPhrase(merit)}</span>
        </p>
      ))}
      <Warnings phrases={untold(start.flaws, told)} />
    </Topic>
  );
}

function Warnings({ phrases }: { phrases: readonly Phrase[] }) {
  return (
    <>
      {phrases.map((warning, at) => (
        <p key={at} class="coach-point" data-testid="coach-warning">
          <Icon name="warning" />
          <span>{richPhrase(warning)}</span>
        </p>
      ))}
    </>
  );
}

function Standing({ facts: { made_hand, standing, threats } }: { facts: Facts }) {
  if (!made_hand || !standing) return null;
  return (
    <Topic name="hand" title={phraseText(made_hand.name)}>
      <p>{richPhrase(standing)}</p>
      {threats.length > 0 && (
        <p class="coach-threats">
          <span class="muted">{t("coach-beaten-by")}</span>
          {threats.map(({ category, label }) => (
            <span key={category}>{phraseText(label)}</span>
          ))}
        </p>
      )}
    </Topic>
  );
}

function Draws({ facts: { chance, draws, low } }: { facts: Facts }) {
  if (!chance) return null;
  const best = t(low ? "nuts-high" : "nuts-whole");
  return (
    <Topic name="draws" title={t(low ? "coach-high-draws-title" : "coach-draws-title")}>
      <p>{richPhrase(chance)}</p>
      {draws.map(({ category, label, outs, nut_outs }) => (
        <div key={category}>
          <Outs name={t("coach-to-nuts", { draw: phraseText(label), best })} cards={nut_outs} />
          <Outs name={phraseText(label)} cards={outs.filter((out) => !nut_outs.includes(out))} />
        </div>
      ))}
    </Topic>
  );
}

function Low({ facts: { made_hand, low } }: { facts: Facts }) {
  if (!low || !made_hand?.low) return null;
  const { said, outs, nut_outs, counterfeits } = low;
  return (
    <Topic name="low" title={phraseText(made_hand.low.name)}>
      <Said phrases={said} />
      <Outs name={t("coach-to-nut-low")} cards={nut_outs} />
      <Outs name={t("coach-to-low")} cards={outs.filter((out) => !nut_outs.includes(out))} />
      <Outs name={t("coach-counterfeits")} cards={counterfeits} />
    </Topic>
  );
}

function Outs({ name, cards }: { name: string; cards: readonly string[] }) {
  if (!cards.length) return null;
  return (
    <p class="coach-outs">
      <span class="muted">{name}</span>
      <CardText cards={cards} />
    </p>
  );
}
