import "@briscola/widget";
import { prepareRoot } from "@briscola/widget/shell";
import { render } from "preact";
import { App } from "./app.tsx";
import "./styles/index.css";

prepareRoot(document);
render(<App />, document.body);
