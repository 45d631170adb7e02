import { signal } from "@preact/signals";

const query = matchMedia("(width >= 60rem) and (height >= 32rem)");

/** Whether the screen has space for a column beside the felt. */
export const spacious = signal(query.matches);

query.addEventListener("change", () => {
  spacious.value = query.matches;
});
