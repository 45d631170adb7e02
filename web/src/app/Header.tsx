import "./header.css";
import { t } from "../i18n";
import { ownPicture } from "../settings";
import { Picture } from "../ui/Picture";
import logo from "./logo.svg";
import { SettingsButton } from "./Settings";

const PLACES = [
  { page: "home", href: "/", label: "nav-play" },
  { page: "learn", href: "/learn", label: "nav-learn" },
  { page: "rules", href: "/rules", label: "nav-rules" },
  { page: "odds", href: "/odds", label: "nav-odds" },
  { page: "hands", href: "/hands", label: "nav-hands" },
];

export function Header({ current }: { current: string }) {
  return (
    <header class="site-header">
      <Brand />
      <nav aria-label={t("nav-label")}>
        {PLACES.map(({ page, href, label }) => (
          <a key={page} href={href} aria-current={page === current ? "page" : undefined}>
            {t(label)}
          </a>
        ))}
      </nav>
      <SettingsButton withLanguage>
        <a
          class="button quiet icon-only"
          href="/me"
          aria-label={t("nav-me")}
          title={t("nav-me")}
          aria-current={current === "me" ? "page" : undefined}
          data-testid="me"
        >
          <Picture name={ownPicture.value} />
        </a>
      </SettingsButton>
    </header>
  );
}

export function Brand() {
  return (
    <a class="brand" href="/" aria-label={t("app-name")}>
      <img src={logo} alt="" width="28" height="28" />
      <span>{t("app-name")}</span>
    </a>
  );
}
