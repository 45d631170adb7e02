import { useState } from "preact/hooks";
import { Button } from "./Button";
import { Confirm } from "./Dialog";

interface CarefulProps {
  id: string;
  label: string;
  title?: string;
  warning: string;
  kind?: "danger" | "plain";
  size?: "small";
  onConfirm: () => void;
}

/** A button that asks once before it acts. */
export function Careful(props: CarefulProps) {
  const { id, label, title = label, warning, kind = "danger", size } = props;
  const [asking, setAsking] = useState(false);
  const confirm = () => {
    setAsking(false);
    props.onConfirm();
  };
  return (
    <>
      <Button kind={kind} size={size} data-testid={id} onClick={() => setAsking(true)}>
        {label}
      </Button>
      <Confirm
        open={asking}
        title={title}
        action={label}
        onClose={() => setAsking(false)}
        onConfirm={confirm}
      >
        {warning}
      </Confirm>
    </>
  );
}
