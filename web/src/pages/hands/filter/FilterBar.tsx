import "./filter.css";
import { useState } from "preact/hooks";
import { t } from "../../../i18n";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { Icon } from "../../../ui/Icon";
import { ICONS } from "../shared/parts";
import { inWords } from "./choices";
import { FilterForm } from "./FilterForm";
import type { Filter, FilterName } from "./filter";

interface FilterBarProps {
  filter: Filter;
  onChange: (filter: Filter) => void;
  /** Filters that stay in the bar while they are off. */
  switches?: readonly { label: string; name: FilterName; value: string }[];
}

/** The way to every filter, and each that is on, to be tapped off. */
export function FilterBar({ filter, onChange, switches = [] }: FilterBarProps) {
  const [open, setOpen] = useState(false);
  const others = (Object.keys(filter) as FilterName[]).filter(
    (name) =>
      filter[name] &&
      name !== "game" &&
      !switches.some((it) => it.name === name && it.value === filter[name]),
  );
  return (
    <div class="filter-bar">
      <Button size="small" data-testid="filters" onClick={() => setOpen(true)}>
        <Icon path={ICONS.filter} />
        {t("filter-title")}
      </Button>
      {others.map((name) => {
        const words = inWords(name, filter[name] ?? "");
        return (
          <Button
            key={name}
            size="small"
            class="filter-on"
            aria-label={t("filter-remove", { filter: words })}
            data-testid={`remove-${name}`}
            onClick={() => onChange({ ...filter, [name]: undefined })}
          >
            <bdi class="hands-clip" dir={name === "range" ? "ltr" : "auto"}>
              {words}
            </bdi>
            <Icon name="close" />
          </Button>
        );
      })}
      {switches.map(({ label, name, value }) => (
        <Button
          key={label}
          size="small"
          aria-pressed={filter[name] === value}
          data-testid={`filter-${label}`}
          onClick={() =>
            onChange({ ...filter, [name]: filter[name] === value ? undefined : value })
          }
        >
          {inWords(name, value)}
        </Button>
      ))}
      <Dialog open={open} title={t("filter-title")} onClose={() => setOpen(false)}>
        <FilterForm
          filter={filter}
          onDone={(chosen) => {
            setOpen(false);
            onChange(chosen);
          }}
        />
      </Dialog>
    </div>
  );
}
