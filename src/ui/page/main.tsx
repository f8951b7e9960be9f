import { render } from "preact";
import { App } from "./shell/app.tsx";
import { applyTheme } from "./shell/theme.tsx";
import { followAddress } from "./state/address.ts";

applyTheme();
followAddress();
render(<App />, document.body);
