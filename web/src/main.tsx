import "./styles/fonts.css";
import "./styles/base.css";
import "./styles/controls.css";
import { render } from "preact";
import { App } from "./app/App";
import { startRouter } from "./app/router";

startRouter();
render(<App />, document.getElementById("app") as HTMLElement);
