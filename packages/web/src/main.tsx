import "@briscola/widget";
import { ignoreStrayTaps } from "@briscola/widget/shell";
import { render } from "preact";
import { App } from "./app.tsx";
import "./styles/index.css";

ignoreStrayTaps(document);
render(<App />, document.body);
