import "./picture.css";
import type { SeatedView } from "../wire.gen";
import { Icon } from "./Icon";

export type PictureName = NonNullable<SeatedView["picture"]>;

// Not inlined, so that a page fetches only the pictures that it shows.
const FILES = import.meta.glob<string>("./pictures/*.svg", {
  query: "?no-inline",
  import: "default",
  eager: true,
});
export const PICTURES = Object.keys(FILES).map(
  (file) => file.replace(/.*\/|\.svg/g, "") as PictureName,
);
const NOBODY = "M12 12a3.8 3.8 0 1 0 0-7.6 3.8 3.8 0 0 0 0 7.6zM5 20a7 5.5 0 0 1 14 0";

/** A player's picture, as wide as the CSS variable `--picture`. Their name must stand beside it. */
export function Picture({ name }: { name?: PictureName | null }) {
  return name ? (
    <img class="picture" data-picture={name} src={FILES[`./pictures/${name}.svg`]} alt="" />
  ) : (
    <span class="picture blank">
      <Icon path={NOBODY} />
    </span>
  );
}
