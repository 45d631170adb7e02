import { useState } from "preact/hooks";
import { api, reasonOf } from "../../../api";
import { t } from "../../../i18n";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { Switch } from "../../../ui/Field";
import { Icon } from "../../../ui/Icon";
import { Link } from "../../../ui/Link";
import { toast } from "../../../ui/toast";
import type { Replay, ShareLink } from "../../../wire.gen";
import { ICONS } from "../shared/parts";

interface ShareProps {
  id: string;
  replay: Replay;
}

export function Share(props: ShareProps) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button class="hands-tool" data-testid="share" onClick={() => setOpen(true)}>
        <Icon path={ICONS.share} />
        <span>{t("replay-share")}</span>
      </Button>
      <Dialog open={open} title={t("replay-share")} onClose={() => setOpen(false)}>
        <Sharing {...props} />
      </Dialog>
    </>
  );
}

function Sharing({ id, replay }: ShareProps) {
  const path = `/api/hands/${id}/share`;
  const [withCards, setWithCards] = useState(false);
  const [link, setLink] = useState<ShareLink & { withCards: boolean }>();
  const refused = (error: unknown) => toast(reasonOf(error), "error");
  const make = () =>
    api
      .post<ShareLink>(path, { with_cards: withCards })
      .then((made) => setLink({ ...made, withCards }), refused);
  const stop = () =>
    api.delete(path).then(() => {
      setLink(undefined);
      toast(t("replay-share-stopped"));
    }, refused);
  const hero = replay.frames.at(-1)?.hand.players[replay.hero ?? -1];
  const hidden = hero && !hero.cards.length && Boolean(replay.holes[replay.hero ?? -1]?.length);
  return (
    <div class="stack">
      <p class="muted">{t("replay-share-text")}</p>
      {hidden && hero.folded && <p>{t("replay-share-folded")}</p>}
      {hidden && !hero.folded && (
        <Switch
          label={t("replay-share-own")}
          checked={withCards}
          onChange={setWithCards}
          data-testid="with-cards"
        />
      )}
      {link?.withCards === withCards ? (
        <Link path={`/hands/shared/${link.token}`} label={t("replay-share-link")} />
      ) : (
        <Button kind="primary" data-testid="make-link" onClick={make}>
          {t("replay-share-make")}
        </Button>
      )}
      <Button kind="quiet" size="small" data-testid="stop-sharing" onClick={stop}>
        {t("replay-share-stop")}
      </Button>
    </div>
  );
}
