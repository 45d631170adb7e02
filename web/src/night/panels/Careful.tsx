import { useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import { Confirm } from "../../ui/Dialog";
import { t } from "../../words";

interface CarefulProps {
  /** Names the messages `room-ID` and `room-ID-title`. */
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
        {t(`room-${id}`)}
      </Button>
      <Confirm
        open={asking}
        title={t(`room-${id}-title`)}
        action={t(`room-${id}`)}
        onClose={() => setAsking(false)}
        onConfirm={confirm}
      >
        {warning}
      </Confirm>
    </>
  );
}
