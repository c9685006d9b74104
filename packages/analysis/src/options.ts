import { parseArgs } from "node:util";

/** Reads a script's `--name N` options, each a whole number with a default. Bad usage ends the process. */
export function numberOptions<Name extends string>(defaults: Record<Name, number>): Record<Name, number> {
  const options = Object.fromEntries(Object.keys(defaults).map((name) => [name, { type: "string" } as const]));
  try {
    const given = Object.entries(parseArgs({ options }).values).map(([name, text]) => {
      if (!/^[1-9]\d{0,14}$/.test(String(text)))
        throw new Error(`--${name} takes a whole number from 1, not "${text}".`);
      return [name, Number(text)];
    });
    return { ...defaults, ...Object.fromEntries(given) };
  } catch (error) {
    const usage = Object.entries(defaults).map(([name, value]) => `[--${name} ${value}]`);
    console.error(`${(error as Error).message}\nOptions: ${usage.join(" ")}`);
    process.exit(2);
  }
}
