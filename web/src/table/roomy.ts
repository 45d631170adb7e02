import { signal } from "@preact/signals";

const query = matchMedia("(width >= 60rem) and (height >= 32rem)");

/** Whether the screen has room for a column beside the felt. */
export const roomy = signal(query.matches);

query.addEventListener("change", () => {
  roomy.value = query.matches;
});
