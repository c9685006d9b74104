import "@briscola/widget";
import { render } from "preact";
import { App } from "./app.tsx";
import "./styles/base.css";
import "./styles/pages.css";

render(<App />, document.body);
