import "./practice.css";
import { phraseText } from "../../../hands/phrases";
import { t } from "../../../i18n";
import type { PracticeSpot } from "../../../wire.gen";

type Told = Pick<PracticeSpot, "terms" | "story"> & Partial<Pick<PracticeSpot, "scene">>;

/** The game, and the betting so far. A bomb pot has a board before anyone has moved. */
export function Story({ spot: { terms, story, scene } }: { spot: Told }) {
  return (
    <div class="practice-story" data-testid="story">
      <p class="muted">{phraseText(terms)}</p>
      {!story.length && !scene?.board.length && <p>{t("practice-folded-to-you")}</p>}
      <dl>
        {story.map(({ street, moves }, at) => (
          <div key={at}>
            <dt>{phraseText(street)}</dt>
            <dd>
              {moves.map(({ who, did }, place) => (
                <span key={place}>
                  <span class="muted">{t("practice-who", { who: phraseText(who) })}</span>{" "}
                  {phraseText(did)}
                </span>
              ))}
            </dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
