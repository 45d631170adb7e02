import { useTitle } from "../../app/useTitle";
import { Cards } from "../../cards/Card";
import { t } from "../../words";

export default function Home() {
  useTitle();
  return (
    <div class="page notice-page">
      <h1>{t("app-name")}</h1>
      <Cards cards={["As", "Kh", "Td", "9c", null]} size="large" />
    </div>
  );
}
