import "./advice.css";
import { formatPercent, formatSigned, t } from "../i18n";
import type { Advice, ClassShare, LikelyHands, Move, WeighedMove } from "../wire.gen";
import { phraseText } from "./phrases";

interface FiguresProps {
  advice: Advice;
  /** The move that was made, which may be none of the advice's options. */
  played?: WeighedMove;
}

/** What a piece of advice rests on, one tap away. It needs the area `advice`. */
export function AdviceFigures({ advice, played }: FiguresProps) {
  return (
    <details class="advice-figures" data-testid="figures">
      <summary>{t("advice-figures")}</summary>
      <Options advice={advice} played={played} />
      <small class="muted">{t("advice-key")}</small>
      <Shares name="halves" title={t("halves-title")} shares={advice.halves} />
      {advice.likely && <Likely likely={advice.likely} />}
    </details>
  );
}

function Options({ advice, played }: FiguresProps) {
  const listed = !played || advice.options.some(({ move }) => same(move, played.move));
  const rows = listed ? advice.options : [...advice.options, played];
  return (
    <table data-testid="options">
      <thead>
        <tr>
          <th scope="col">{t("advice-column-move")}</th>
          <th scope="col">{t("advice-column-often")}</th>
          <th scope="col">{t("advice-column-value")}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map((option, at) => (
          <tr key={at} class={same(option.move, advice.move) ? "advised" : undefined}>
            <th scope="row">
              {phraseText(option.label)}
              {same(option.move, advice.move) && <small>{t("advice-advised")}</small>}
              {played && same(option.move, played.move) && <small>{t("advice-played")}</small>}
            </th>
            <td>{at < advice.options.length && <Share percent={option.percent} />}</td>
            <td>{formatSigned(option.value)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Likely({ likely: { title, classes, ahead, lows } }: { likely: LikelyHands }) {
  return (
    <>
      <Shares name="likely" title={phraseText(title)} shares={classes} />
      {ahead && <small class="muted">{phraseText(ahead)}</small>}
      <Shares name="likely-lows" title={t("advice-likely-lows")} shares={lows} />
    </>
  );
}

function Shares(props: { name: string; title: string; shares: readonly ClassShare[] }) {
  if (!props.shares.length) return null;
  return (
    <table data-testid={props.name}>
      <caption>{props.title}</caption>
      <tbody>
        {props.shares.map(({ label, percent }) => (
          <tr key={label.code}>
            <th scope="row">{phraseText(label)}</th>
            <td>
              <Share percent={percent} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Share({ percent }: { percent: number }) {
  return (
    <span class="advice-share" style={{ "--share": percent / 100 }}>
      {formatPercent(percent / 100)}
    </span>
  );
}

function same(one: Move, other: Move): boolean {
  return one.kind === other.kind && one.to === other.to;
}
