import { nameOf } from "../../felt/names";
import { formatList, t } from "../../words";
import { Link } from "../Link";
import { hasFreeSeat, type NightProps } from "../props";

export function Invite({ table }: NightProps) {
  const names = formatList(table.seats.map(({ face }) => nameOf(face)));
  return (
    <>
      <p>{t(hasFreeSeat(table) ? "room-invite" : "room-invite-to-watch")}</p>
      <Link path={`/t/${table.id}`} label={t("room-link")} />
      <p class="muted room-small" role="status">
        {t("room-seated", { names })}
      </p>
    </>
  );
}
