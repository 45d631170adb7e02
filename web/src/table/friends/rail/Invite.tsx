import { nameOf } from "../../../felt/names";
import { formatList, t } from "../../../i18n";
import { Link } from "../../../ui/Link";
import { hasFreeSeat, type TableProps } from "../../shared/props";

export function Invite({ table }: TableProps) {
  const names = formatList(table.seats.map(({ identity }) => nameOf(identity)));
  return (
    <>
      <p>{t(hasFreeSeat(table) ? "rail-invite" : "rail-invite-to-watch")}</p>
      <Link path={`/t/${table.id}`} label={t("rail-link")} />
      <p class="muted rail-small" role="status">
        {t("rail-seated", { names })}
      </p>
    </>
  );
}
