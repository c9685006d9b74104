/** `npm run chaos`: the long run. */
import { parseArgs } from "node:util";
import { runChaos } from "./run.ts";

const number = (value) => ({ type: "string", default: `${value}` });
const { values } = parseArgs({ options: { tables: number(50), kills: number(100), seed: number(1) } });
const [tables, kills, seed] = [values.tables, values.kills, values.seed].map(Number);
if (![tables, kills, seed].every(Number.isInteger)) throw new Error("--tables, --kills and --seed take whole numbers.");

const onKill = (done, games) => console.error(`kill ${done} of ${kills}, ${games} games finished`);
console.table([await runChaos({ tables, kills, seed, onKill, waitsForAlarms: true })]);
console.log("Every game finished, every acknowledged command is stored once, and every record verifies.");
console.log("Every game is once in each of its players' histories and ratings.");
