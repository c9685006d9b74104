import "@briscola/widget";
import { prepareRoot } from "@briscola/widget/shell";
import { render } from "preact";
import { App } from "./app.tsx";
import { withKeepsake } from "./identity/keepsake.ts";
import "./styles/index.css";

prepareRoot(document);
withKeepsake(() => render(<App />, document.body));
