/** Files on their way in. They go one at a time, and go on while the player looks elsewhere. */
import { type Signal, signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { api, reasonOf, withQuery } from "../../../api";
import { navigate } from "../../../app/router";
import { t } from "../../../i18n";
import type { ImportReport } from "../../../wire.gen";
import { fetchCollections } from "./fetching";

const POLL = 300;

export interface Job {
  key: number;
  name: string;
  content: Blob;
  state: Signal<{ report?: ImportReport; error?: string }>;
}

export const jobs = signal<Job[]>([]);
/** Counts the imports that have ended, for lists that must then be fetched again. */
export const imported = signal(0);
let count = 0;
let queue = Promise.resolve();

export function importFiles(files: Iterable<File>): void {
  for (const file of files) importContent(file, file.name);
}

/** Tells whether all of it was read, once the import is over. */
export async function importContent(content: Blob, name = ""): Promise<boolean> {
  const job = newJob(content, name);
  await enqueue(job);
  const { report, error } = job.state.value;
  return Boolean(report && !error && !report.stopped_by && !report.failed);
}

function newJob(content: Blob, name: string): Job {
  const job: Job = { key: count++, name, content, state: signal({}) };
  jobs.value = [job, ...jobs.value];
  return job;
}

export function forget(job: Job): void {
  jobs.value = jobs.value.filter((other) => other !== job);
  imported.value++;
}

function enqueue(job: Job): Promise<void> {
  queue = queue.then(async () => {
    const error = await run(job).catch(reasonOf);
    if (error) job.state.value = { ...job.state.value, error };
    imported.value++;
  });
  return queue;
}

/** Gives the reason why the file was not sent, if there is one. */
async function run(job: Job): Promise<string | undefined> {
  const { most_megabytes: megabytes } = await fetchCollections();
  if (job.content.size > megabytes * 2 ** 20) return t("library-too-large", { megabytes });
  // A dropped folder, or a file moved since it was chosen, would otherwise look like no network.
  if (!(await isReadable(job.content))) return t("library-unreadable");
  const path = withQuery("/api/collections", { name: job.name });
  let report = await api.post<ImportReport>(path, job.content);
  while (report.collection.state === "importing") {
    job.state.value = { report };
    await new Promise((wake) => setTimeout(wake, POLL));
    report = await api.get<ImportReport>(`/api/collections/${report.collection.id}`);
  }
  job.state.value = { report };
  return undefined;
}

function isReadable(content: Blob): Promise<boolean> {
  const start = content.size > 4096 ? content.slice(0, 1) : content;
  return start.arrayBuffer().then(
    () => true,
    () => false,
  );
}

/** Files may be dropped anywhere on these pages. */
export function useDroppedFiles(): void {
  useEffect(() => {
    const handle = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (event.type !== "drop") return;
      importFiles(event.dataTransfer.files);
      if (location.pathname !== "/hands/import") navigate("/hands/import");
    };
    addEventListener("dragover", handle);
    addEventListener("drop", handle);
    return () => {
      removeEventListener("dragover", handle);
      removeEventListener("drop", handle);
    };
  }, []);
}
