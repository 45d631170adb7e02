import { useState } from "preact/hooks";
import { t } from "../../../i18n";
import { Button } from "../../../ui/Button";
import { Confirm } from "../../../ui/Dialog";

interface CarefulProps {
  /** Names the messages `rail-ID` and `rail-ID-title`. */
  id: string;
  warning: string;
  kind?: "danger" | "plain";
  size?: "small";
  onConfirm: () => void;
}

/** A button that asks once before it acts. */
export function Careful({ id, warning, kind = "danger", size, onConfirm }: CarefulProps) {
  const [asking, setAsking] = useState(false);
  const confirm = () => {
    setAsking(false);
    onConfirm();
  };
  return (
    <>
      <Button kind={kind} size={size} data-testid={id} onClick={() => setAsking(true)}>
        {t(`rail-${id}`)}
      </Button>
      <Confirm
        open={asking}
        title={t(`rail-${id}-title`)}
        action={t(`rail-${id}`)}
        onClose={() => setAsking(false)}
        onConfirm={confirm}
      >
        {warning}
      </Confirm>
    </>
  );
}
