import { useState } from "preact/hooks";
import { api } from "../../api";
import { formatWhen, t } from "../../i18n";
import { AddDevice } from "../../profile/AddDevice";
import { syncProfile } from "../../profile/sync";
import { Button } from "../../ui/Button";
import { Careful } from "../../ui/Careful";
import { Dialog } from "../../ui/Dialog";
import { useAction } from "../../ui/useAction";
import type { ListedDevice } from "../../wire.gen";

interface DeviceListProps {
  devices: ListedDevice[];
  onChange: () => void;
  onSignedOut: () => void;
}

export function DeviceList({ devices, onChange, onSignedOut }: DeviceListProps) {
  const [adding, setAdding] = useState(false);
  const { error, run } = useAction();
  const signOut = ({ handle, this_one }: ListedDevice) =>
    run(async () => {
      if (this_one) await syncProfile(); // what is still unsent would be forgotten with the rest
      await api.delete(`/api/me/devices/${handle}`).then(this_one ? onSignedOut : onChange);
    });
  const close = () => {
    setAdding(false);
    onChange();
  };
  return (
    <section class="panel stack">
      <h2>{t("me-devices")}</h2>
      {devices.length > 0 && (
        <ul class="me-devices">
          {devices.map((device) => (
            <li key={device.handle} data-testid={device.this_one ? "this-device" : "other-device"}>
              <span>
                <bdi>{device.name || t("pairing-unknown")}</bdi>
                <small class="muted">
                  {device.this_one ? t("me-this-device") : formatWhen(1000 * device.seen_at)}
                </small>
              </span>
              <Careful
                id="sign-out"
                size="small"
                label={t("me-sign-out")}
                warning={t(devices.length > 1 ? "me-sign-out-warning" : "me-sign-out-last")}
                onConfirm={signOut(device)}
              />
            </li>
          ))}
        </ul>
      )}
      {error && <p class="error">{error}</p>}
      <Button data-testid="add-device" onClick={() => setAdding(true)}>
        {t("pairing-add")}
      </Button>
      <Dialog open={adding} title={t("pairing-add")} onClose={close}>
        <AddDevice onDone={close} />
      </Dialog>
    </section>
  );
}
