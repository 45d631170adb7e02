import { t } from "../i18n";
import { Button } from "./Button";

/** In place of something that could not be fetched. */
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
