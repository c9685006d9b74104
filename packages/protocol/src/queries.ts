/** The query strings that routes take. Other parameters are ignored, since links pick them up on their travels. */
import * as z from "zod";

const whole = (least: number) =>
  z
    .string()
    .regex(/^\d{1,15}$/, "expected a whole number")
    .transform(Number)
    .pipe(z.int().min(least));

export const replayQuerySchema = z.object({
  at: whole(1).optional().describe("The seq of the last event to take into account. Default: the latest"),
  seat: whole(0).optional().describe("Default: a spectator"),
});

/** Blogs send an empty size, or 0, to mean that they set no limit. */
const size = z.preprocess(
  (text) => (typeof text === "string" && /^0*$/.test(text) ? undefined : text),
  whole(1).optional(),
);

export const oembedQuerySchema = z.object({
  url: z.url("expected a web address"),
  format: z.string().optional(),
  maxwidth: size.optional(),
  maxheight: size.optional(),
});
