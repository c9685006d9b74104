/** npm runs this before it packs the product, from a checkout or a git URL. pnpm runs it too, in mid-install. */
import { prepareWorkspace } from "./workspace.js";

if (!process.env.npm_config_user_agent?.startsWith("pnpm")) prepareWorkspace();
