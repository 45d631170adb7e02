import type { ComponentChildren } from "preact";
import { withQuery } from "../../../api";
import { t } from "../../../i18n";
import { Icon } from "../../../ui/Icon";
import type { ImportReport } from "../../../wire.gen";
import { figuresAt } from "../filter/filter";
import { Delete } from "../shared/Delete";
import { ICONS } from "../shared/parts";
import { forget, type Job } from "./imports";
import { WhoseHands } from "./WhoseHands";

export function JobCard({ job }: { job: Job }) {
  const { report, error } = job.state.value;
  const done = Boolean(error) || report?.collection.state === "ready";
  const imported = report?.collection.hands ? report.collection.id : undefined;
  return (
    <section class="panel import-job" data-testid="import" data-done={done}>
      <h2 class="hands-heading">
        <Icon path={ICONS.file} />
        <bdi class="hands-clip">{job.name || t("library-pasted")}</bdi>
      </h2>
      {!done && <ImportProgress report={report} />}
      <div role="status" aria-busy={!done}>
        {report && <Report report={report} />}
        {error && <p class="error">{error}</p>}
      </div>
      {report && (
        <WhoseHands
          report={report}
          onChosen={(chosen) => {
            job.state.value = { report: chosen };
          }}
        />
      )}
      {imported && (
        <div class="row">
          <a
            class="button primary"
            href={withQuery("/hands", { game: imported })}
            data-testid="open"
          >
            {t("library-open")}
          </a>
          {done && (
            <a class="button" href={figuresAt({ game: imported })}>
              {t("library-figures")}
            </a>
          )}
          <Delete
            path={`/api/collections/${imported}`}
            question={t("library-delete-file")}
            onDone={() => forget(job)}
          />
        </div>
      )}
    </section>
  );
}

function ImportProgress({ report }: { report?: ImportReport }) {
  const label = t(report ? "library-reading" : "library-sending");
  return (
    <label class="muted import-small">
      {label}
      <progress class="hands-progress" value={report?.progress} />
    </label>
  );
}

/** What became of each hand of a file. */
export function Report({ report }: { report: ImportReport }) {
  const { collection, doubled, skipped, failed, faults, stopped_by } = report;
  const unlisted = failed - faults.length;
  return (
    <ul class="import-report" data-testid="report">
      {collection.hands > 0 && (
        <Line icon="check" tone="good">
          {t("library-imported", { count: collection.hands })}
        </Line>
      )}
      {doubled > 0 && <Line icon="history">{t("library-doubled", { count: doubled })}</Line>}
      {Object.entries(skipped).map(([game, count]) => (
        <Line key={game} icon="close">
          {t("library-skipped", { count, game })}
        </Line>
      ))}
      {failed > 0 && (
        <Line icon="warning" tone="bad">
          <details open={failed <= 3}>
            <summary>{t("library-failed", { count: failed })}</summary>
            <ul class="import-faults">
              {faults.map((fault, at) => (
                <li key={at}>{fault}</li>
              ))}
              {unlisted > 0 && <li>{t("library-more-failed", { count: unlisted })}</li>}
            </ul>
          </details>
        </Line>
      )}
      {stopped_by && (
        <Line icon="warning" tone="bad">
          {stopped_by}
        </Line>
      )}
    </ul>
  );
}

interface LineProps {
  icon: "check" | "history" | "close" | "warning";
  tone?: "good" | "bad";
  children: ComponentChildren;
}

function Line({ icon, tone, children }: LineProps) {
  return (
    <li>
      <span class={tone ?? "muted"}>
        <Icon name={icon} />
      </span>
      <div>{children}</div>
    </li>
  );
}
