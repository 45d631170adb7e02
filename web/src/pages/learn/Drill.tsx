import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { nextKind, progress } from "../../profile/progress";
import type { Address } from "../../wire.gen";
import { Classroom } from "./Classroom";
import { Exercise } from "./Exercise";
import { recordAnswer } from "./record";

export function Drill({ drill, kinds }: { drill: string; kinds: readonly string[] }) {
  const [address, setAddress] = useState(() => draw(kinds));
  const [streak, setStreak] = useState(0);
  const marked = (right: boolean) => {
    recordAnswer(`${address.unit}/${address.part}`, right);
    setStreak(right ? streak + 1 : 0);
  };
  const gauge = (
    <small class={streak ? "good" : "muted"} data-testid="streak">
      {t("learn-streak", { count: streak })}
    </small>
  );
  return (
    <Classroom title={t(`drill-${drill}`)} gauge={gauge}>
      <Exercise
        key={address.seed}
        address={address}
        onMark={marked}
        onNext={() => setAddress(draw(kinds))}
      />
    </Classroom>
  );
}

function draw(kinds: readonly string[]): Address {
  const [unit = "", part = ""] = nextKind(progress.peek(), kinds, Math.random()).split("/");
  return { unit, part, seed: Math.floor(Math.random() * 2 ** 32) };
}
