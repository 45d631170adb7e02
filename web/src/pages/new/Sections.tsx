import { formatNumber, t } from "../../i18n";
import { MAX_NAME } from "../../settings";
import { botLevelName, botLevelsFor, COACHINGS, coachingName } from "../../table/shared/choices";
import { GameChoice, HouseChoices } from "../../table/shared/GameChoices";
import { AmountField, TextField } from "../../ui/Field";
import { botLevelIn, botsIn, mostSeatsIn, seatsIn } from "./draft";
import { Choice, type Form, orNone } from "./parts";
import { EntriesAndBreaks } from "./Tournament";

const CLOCKS = [15, 30, 60, 120, 0];
const BANKS = [15, 30, 60, 120, 0];
const PACES = new Map([
  [1.5, "relaxed"],
  [1, "usual"],
  [0.5, "fast"],
]);

export function Company({ locked, atClub, ...form }: Form & { locked: boolean; atClub: boolean }) {
  const { draft, change, errorIn } = form;
  return (
    <section class="panel new-grid">
      {!atClub && <Choice form={form} field="friends" of={[false, true]} />}
      <Choice form={form} field="tournament" of={[false, true]} explained />
      {draft.friends && (
        <TextField
          label={t("new-name")}
          data-testid="name"
          autocomplete="nickname"
          maxLength={MAX_NAME}
          value={draft.name}
          error={errorIn("name")}
          onChange={(name) => change({ name })}
        />
      )}
      <Seats {...form} />
      {!draft.friends && <BotLevel {...form} />}
      {(locked || draft.password) && (
        <TextField
          secret
          label={t("new-password")}
          hint={t("new-password-hint")}
          data-testid="password"
          autocomplete="current-password"
          value={draft.password}
          error={errorIn("password")}
          onChange={(password) => change({ password })}
        />
      )}
    </section>
  );
}

export function StakesSection(form: Form) {
  const { stack, big, friends } = form.draft;
  const depth = stack && big && stack >= big && t("new-depth", { count: Math.floor(stack / big) });
  return (
    <section class="panel new-grid">
      <div class="new-pair">
        <Amount form={form} field="small" />
        <Amount form={form} field="big" />
      </div>
      <Amount form={form} field="stack" hint={depth || undefined} />
      <GameChoice value={form.draft.game} onChange={(game) => form.change({ game })} />
      <Choice form={form} field="pot_limit" of={[false, true]} explained />
      {friends && <Choice form={form} field="clock" of={CLOCKS} name={orNone} />}
    </section>
  );
}

export function More(form: Form) {
  const { draft } = form;
  const { friends, clock, tournament } = draft;
  const coach = draft.coach ?? (friends ? "facts" : "advice");
  const shown = { ...form, draft: { ...draft, coach, bots: botsIn(draft) } };
  const botCounts = Array.from({ length: seatsIn(draft) }, (_, count) => count);
  const pace = (value: number) => t(`new-pace-${PACES.get(value)}`);
  return (
    <details class="panel new-more">
      <summary data-testid="more">
        {t(tournament ? "new-more-tournament" : friends ? "new-more-friends" : "new-more")}
      </summary>
      <div class="new-grid">
        {tournament && <EntriesAndBreaks {...form} />}
        {friends && tournament && <Amount form={form} field="bots" />}
        {friends && !tournament && (
          <Choice form={shown} field="bots" of={botCounts} name={formatNumber} />
        )}
        {friends && <BotLevel {...form} />}
        <Amount form={form} field="ante" hint={t("new-ante-hint")} />
        {friends && clock > 0 && <Choice form={form} field="bank" of={BANKS} name={orNone} />}
        <Choice form={form} field="pace" of={[...PACES.keys()]} name={pace} />
        <Choice form={shown} field="coach" of={COACHINGS} name={coachingName} explained />
        {friends && <Choice form={form} field="watcher_chat" of={[false, true]} />}
      </div>
    </details>
  );
}

export function House({ draft, change }: Form) {
  if (draft.tournament) return null;
  return (
    <details class="panel new-more">
      <summary data-testid="house">{t("games-house")}</summary>
      <div class="new-grid">
        <HouseChoices value={draft.house} onChange={(house) => change({ house })} />
      </div>
    </details>
  );
}

function Seats({ draft, ...form }: Form) {
  const shown = { ...form, draft: { ...draft, seats: seatsIn(draft) } };
  const sizes = Array.from({ length: mostSeatsIn(draft) - 1 }, (_, at) => at + 2);
  return <Choice form={shown} field="seats" of={sizes} name={formatNumber} />;
}

function BotLevel({ draft, ...form }: Form) {
  const shown = { ...form, draft: { ...draft, bot_level: botLevelIn(draft, form.ownBot) } };
  return (
    <Choice
      form={shown}
      field="bot_level"
      of={botLevelsFor(draft.game, form.ownBot)}
      name={botLevelName}
    />
  );
}

interface AmountProps {
  form: Form;
  field: "small" | "big" | "ante" | "stack" | "bots";
  hint?: string;
}

function Amount({ form, field, hint }: AmountProps) {
  return (
    <AmountField
      label={t(`new-${field}`)}
      hint={hint}
      data-testid={field}
      value={form.draft[field]}
      error={form.errorIn(field)}
      onChange={(amount) => form.change({ [field]: amount })}
    />
  );
}
