import "./keys.css";
import { rankLabel } from "../cards/faces";
import { formatPercent, t } from "../i18n";
import { Button } from "../ui/Button";
import { className, LOWS } from "./classes";
import { ROWS, type Row, termsOf, toggled } from "./terms";

interface RangeKeysProps {
  text: string;
  hasBoard: boolean;
  hiLo: boolean;
  onChange: (text: string) => void;
}

const FOR_A_LOW = ["A2", "A3", ...LOWS.map((name) => `@${name}`)];

export function RangeKeys({ text, hasBoard, hiLo, onChange }: RangeKeysProps) {
  const chosen = termsOf(text);
  const offered = (row: Row) =>
    ROWS[row].filter(
      (term) =>
        chosen.includes(term) ||
        ((hasBoard || row !== "board") && (hiLo || !FOR_A_LOW.includes(term))),
    );
  const rows = (["top", "holding", "shape", "board"] as const).filter((row) => offered(row).length);
  return (
    <div class="range-keys" data-testid="range-keys">
      {rows.map((row) => (
        <fieldset key={row}>
          <legend>{t(`calculator-row-${row}`)}</legend>
          {offered(row).map((term) => (
            <Button
              key={term}
              value={term}
              aria-pressed={chosen.includes(term)}
              onClick={() => onChange(toggled(text, term))}
            >
              {label(row, term, hiLo)}
            </Button>
          ))}
        </fieldset>
      ))}
    </div>
  );
}

function label(row: Row, term: string, hiLo: boolean) {
  if (row === "top") return formatPercent(Number.parseInt(term, 10) / 100, 0);
  if (row === "shape") return t("calculator-shape", { shape: term.slice(1) });
  if (row === "board") {
    const name = className(term.replace(/[@+]/g, ""), hiLo);
    return term.endsWith("+") ? t("calculator-or-better", { name }) : name;
  }
  if (term === "JJ-22") return t("calculator-lower-pair");
  if (term === "AKQJ-5432") return t("calculator-rundown");
  return <bdi dir="ltr">{[...term].map(rankLabel).join("")}</bdi>;
}
