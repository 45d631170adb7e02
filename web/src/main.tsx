import "./styles/fonts.css";
import "./styles/base.css";
import "./styles/controls.css";
import { render } from "preact";
import { App } from "./app/App";
import { type Page, startRouter } from "./app/router";
import { followProfile } from "./profile/sync";

startRouter(import.meta.glob<Page>("./pages/*/index.tsx"));
followProfile();
render(<App />, document.getElementById("app") as HTMLElement);
