import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Cards } from "../cards/Card";
import { t } from "../i18n";
import {
  chosenCourts,
  chosenLanguage,
  courts,
  digits,
  LANGUAGES,
  type Language,
  language,
  quickDeal,
  showReactions,
  sound,
  suitColours,
  wantedLanguage,
} from "../settings";
import { IconButton } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Switch } from "../ui/Field";
import { Segmented } from "../ui/Segmented";

const LANGUAGE_CODES = Object.keys(LANGUAGES) as Language[];
const SWITCHES = { sound, "quick-deal": quickDeal, reactions: showReactions };

export function SettingsButton({
  withLanguage,
  children,
}: {
  withLanguage?: boolean;
  children?: ComponentChildren;
}) {
  const [open, setOpen] = useState(false);
  return (
    <div class="site-tools">
      {withLanguage && <OtherLanguages />}
      <IconButton
        icon="settings"
        label={t("settings-title")}
        data-testid="settings"
        onClick={() => setOpen(true)}
      />
      {children}
      <Dialog open={open} title={t("settings-title")} onClose={() => setOpen(false)}>
        <SettingsForm />
      </Dialog>
    </div>
  );
}

function OtherLanguages() {
  return LANGUAGE_CODES.filter((code) => code !== language.value).map((code) => (
    <button
      key={code}
      type="button"
      class="button quiet small"
      lang={code}
      onClick={() => (chosenLanguage.value = code)}
    >
      {LANGUAGES[code]}
    </button>
  ));
}

export function SettingsForm() {
  return (
    <div class="stack">
      <Segmented
        label={t("settings-language")}
        value={wantedLanguage()}
        options={LANGUAGE_CODES.map((value) => ({
          value,
          label: <span lang={value}>{LANGUAGES[value]}</span>,
        }))}
        onChange={(value) => (chosenLanguage.value = value)}
      />
      <Segmented
        label={t("settings-digits")}
        value={digits.value}
        options={[
          { value: "latn", label: "123" },
          { value: "arab", label: "١٢٣" },
        ]}
        onChange={(value) => (digits.value = value)}
      />
      <Segmented
        label={t("settings-courts")}
        value={courts.value}
        options={[
          { value: "KQJ", label: "K Q J" },
          { value: "RDV", label: "R D V" },
        ]}
        onChange={(value) => (chosenCourts.value = value)}
      />
      <Segmented
        label={t("settings-colours")}
        value={suitColours.value}
        options={[
          { value: "four", label: t("settings-four-colours") },
          { value: "two", label: t("settings-two-colours") },
        ]}
        onChange={(value) => (suitColours.value = value)}
      />
      <div class="settings-preview">
        <Cards cards={["Ks", "Qh", "Jd", "Tc"]} />
      </div>
      <div>
        {Object.entries(SWITCHES).map(([name, setting]) => (
          <Switch
            key={name}
            label={t(`settings-${name}`)}
            data-testid={name}
            checked={setting.value}
            onChange={(on) => (setting.value = on)}
          />
        ))}
      </div>
    </div>
  );
}
