/** What the server sends down a socket, and its answer to anything that it refuses. */
import * as z from "zod";
import { count, list, time } from "./basics.ts";
import { eventSchema } from "./events.ts";
import { type Code, type Refusal, STATUS_OF } from "./terms/index.ts";
import { snapshotSchema } from "./view.ts";

const refusal = z.object({
  code: z.enum(Object.keys(STATUS_OF) as [Code, ...Code[]]),
  reason: z.string().describe("A stable name that a client translates with params"),
  params: z.record(z.string(), z.unknown()),
  message: z.string(),
  detail: z
    .looseObject({ reason: z.string() })
    .optional()
    .describe("With bad-json, bad-field and bad-event: the cause, as values"),
});

export const errorSchema = z.object({ error: refusal }).meta({ id: "Error" });

const presence = z.object({
  absentSince: list(time.nullable()).describe("By seat. Null for a person who is here, a bot or an empty seat"),
  watching: count,
});

const viewFrame = z.object({
  type: z.literal("view"),
  ...snapshotSchema.shape,
  events: list(eventSchema),
  presence,
  now: time,
  ack: z.string().optional(),
});

const refusedFrame = z.object({
  type: z.literal("refused"),
  id: z.string().optional(),
  error: refusal,
  retryAfter: count.optional().describe("Seconds, as in the header Retry-After"),
});

export const frameSchema = z.discriminatedUnion("type", [viewFrame, refusedFrame]).meta({ id: "Frame" });

export type Presence = z.infer<typeof presence>;
export type ViewFrame = z.infer<typeof viewFrame>;
export type Frame = ViewFrame | (z.infer<typeof refusedFrame> & { error: Refusal });
