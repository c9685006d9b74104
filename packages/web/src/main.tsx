import { render } from "preact";

render(<h1>Briscola</h1>, document.body);
