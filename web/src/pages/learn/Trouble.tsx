import { Button } from "../../ui/Button";
import { t } from "../../words";

export function Trouble({ reason, retry }: { reason: string; retry: () => void }) {
  return (
    <div class="page notice-page">
      <p role="alert">{reason}</p>
      <Button kind="primary" onClick={retry}>
        {t("try-again")}
      </Button>
    </div>
  );
}
