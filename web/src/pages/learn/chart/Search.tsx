import { useEffect, useState } from "preact/hooks";
import { api, mayPass, reasonOf } from "../../../api";
import { t } from "../../../i18n";
import { Readings, readingsOf } from "../../../ranges/Readings";
import { TextField } from "../../../ui/Field";
import { useAnswer } from "../../../useAnswer";
import type { ChartCell, PreflopChart } from "../../../wire.gen";
import { practiceAddress } from "./address";
import { CellDetails } from "./Moves";

const TYPING_PAUSE = 300;

interface SearchProps {
  chart: PreflopChart;
  hands: string;
  onChange: (hands: string) => void;
}

interface Found {
  cell?: ChartCell;
  refusal?: unknown;
}

/** One hand, or any range, in the chart's spot. */
export function Search({ chart: { spot, moves }, hands, onChange }: SearchProps) {
  const [typed, setTyped] = useState(hands);
  useEffect(() => setTyped(hands), [hands]);
  useEffect(() => {
    const timer = setTimeout(() => typed === hands || onChange(typed), TYPING_PAUSE);
    return () => clearTimeout(timer);
  });
  const { value, error } = useAnswer<Found>(
    async (signal) => {
      if (!hands.trim()) return {};
      try {
        return { cell: await api.get("/api/practice/chart/hands", { ...spot, hands }, signal) };
      } catch (refusal) {
        if (mayPass(refusal)) throw refusal;
        return { refusal };
      }
    },
    [spot, hands],
  );
  return (
    <div class="chart-search" data-testid="chart-search">
      <TextField
        label={t("chart-search")}
        value={typed}
        hint={t("chart-search-hint", { game: spot.game })}
        error={value?.refusal ? reasonOf(value.refusal) : error}
        onChange={setTyped}
      />
      <Readings readings={readingsOf(value?.refusal)} onChoose={setTyped} />
      {value?.cell && (
        <CellDetails cell={value.cell} moves={moves} practice={practiceAddress(spot, { hands })} />
      )}
    </div>
  );
}
