export { Api } from "./api.ts";
export { Connection, type ConnectionOptions, type ConnectionStatus } from "./connection.ts";
export { RefusedError } from "./errors.ts";
export { readGameLink } from "./links.ts";
export { randomToken } from "./random.ts";
