import { parseArgs } from "node:util";

type Options = Record<string, number | string>;

function read(defaults: Options): Options {
  const options = Object.fromEntries(Object.keys(defaults).map((name) => [name, { type: "string" } as const]));
  const given = Object.entries(parseArgs({ options }).values).map(([name, text]) => {
    if (typeof defaults[name] === "string") return [name, text];
    if (/^[1-9]\d{0,8}$/.test(String(text))) return [name, Number(text)];
    throw new Error(`--${name} takes a whole number from 1 to 999999999, not '${text}'.`);
  });
  return { ...defaults, ...Object.fromEntries(given) };
}

/** Runs a script with its `--name VALUE` options, each a whole number or a file. A failure prints its message. */
export async function runScript<T extends Options>(defaults: T, main: (options: T) => Promise<void>): Promise<void> {
  try {
    await main(read(defaults) as T);
  } catch (error) {
    const usage = Object.entries(defaults).map(([name, value]) => `[--${name} ${value || "FILE"}]`);
    console.error(`${(error as Error).message}\nOptions: ${usage.join(" ")}`);
    process.exitCode = 1;
  }
}
