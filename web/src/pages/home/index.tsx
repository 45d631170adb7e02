import "./home.css";
import { PlayButton } from "../../app/PlayButton";
import { useTitle } from "../../app/useTitle";
import { Card } from "../../cards/Card";
import { t } from "../../i18n";
import { Icon, type IconName } from "../../ui/Icon";
import { Yours } from "./Yours";

export const translations = ["home", "tables"];

const PLACES: { name: string; icon: IconName }[] = [
  { name: "learn", icon: "coach" },
  { name: "rules", icon: "book" },
  { name: "odds", icon: "chart" },
  { name: "hands", icon: "history" },
];

export default function Home() {
  useTitle();
  return (
    <div class="page home">
      <section class="home-hero">
        <div class="home-pitch">
          <h1>{t("home-title")}</h1>
          <p>{t("home-pitch")}</p>
          <PlayButton>{t("home-play")}</PlayButton>
          <div class="home-ways">
            <a class="button" href="/new?friends=1" data-testid="host">
              <Icon name="people" />
              {t("home-friends")}
            </a>
            <a class="button" href="/new" data-testid="choose">
              <Icon name="settings" />
              {t("home-choose")}
            </a>
          </div>
        </div>
        <Fan />
      </section>
      <Yours />
      <div class="home-places">
        {PLACES.map(({ name, icon }) => (
          <a key={name} class="panel" href={`/${name}`}>
            <Icon name={icon} />
            <h2>{t(`home-place-${name}`)}</h2>
            <p class="muted">{t(`home-about-${name}`)}</p>
          </a>
        ))}
      </div>
      <p class="home-promise muted">{t("home-promise")}</p>
    </div>
  );
}

function Fan() {
  return (
    <div class="home-fan" aria-hidden="true">
      {["As", "Kh", "Qd", "Jc"].map((card) => (
        <Card key={card} card={card} />
      ))}
    </div>
  );
}
