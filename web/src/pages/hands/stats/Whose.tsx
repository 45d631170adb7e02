import { signal } from "@preact/signals";
import { formatList, t } from "../../../i18n";
import { Switch } from "../../../ui/Field";
import type { Owner } from "../../../wire.gen";
import { type Filter, statsAt } from "../filter/filter";
import { claim } from "../library/WhoseHands";

/** It outlasts the panel, which goes while the stats are fetched again. */
const unfolded = signal(false);

interface WhoseProps {
  whose: Owner[];
  others: Owner[];
  filter: Filter;
}

/** Says which one person the stats are of, and lets the user tell which names are theirs. */
export function Whose({ whose, others, filter }: WhoseProps) {
  const everyone = [...whose, ...others].sort((one, other) => other.hands - one.hands);
  if (!everyone.some(({ name }) => name)) return null;
  return (
    <div class="panel stats-whose" data-testid="whose">
      {whose.length > 0 && <p>{t("stats-whose", { names: namesOf(whose) })}</p>}
      {everyone.length > 1 && (
        <details
          open={unfolded.value}
          onToggle={(event) => {
            unfolded.value = event.currentTarget.open;
          }}
        >
          <summary>
            {others.length
              ? t("stats-others", { names: namesOf(others.slice(0, 6)) })
              : t("stats-names")}
          </summary>
          <p class="muted stats-small">{t("stats-names-about")}</p>
          <ul>
            {everyone.map((owner) => (
              <li key={owner.name} data-testid="one-owner">
                <a href={statsAt({ ...filter, mine: undefined, owner: owner.name || undefined })}>
                  <bdi class="hands-clip">{nameOf(owner)}</bdi>
                </a>
                <small class="muted">{t("library-hands", { count: owner.hands })}</small>
                {owner.name && (
                  <Switch
                    label={t("stats-is-me")}
                    checked={owner.own}
                    onChange={(own) => claim(owner.name, own)}
                    data-testid="is-me"
                  />
                )}
              </li>
            ))}
          </ul>
        </details>
      )}
    </div>
  );
}

/** The filter that leads to the same person's hands in a list. */
export function ofSamePerson({ whose: [first], others, filter }: WhoseProps): Filter {
  if (!first || !others.length || filter.owner) return filter;
  return first.own ? { ...filter, mine: "1" } : { ...filter, owner: first.name };
}

function nameOf({ name }: Owner): string {
  return name || t("stats-you-here");
}

function namesOf(owners: Owner[]): string {
  return formatList(owners.map(nameOf));
}
