import "@briscola/widget";
import { ignoreStrayTaps, surviveTranslation } from "@briscola/widget/shell";
import { render } from "preact";
import { App } from "./app.tsx";
import "./styles/index.css";

ignoreStrayTaps(document);
surviveTranslation(document.body);
render(<App />, document.body);
