/** The pictures that a chat shows for a link. Their only word is the game's name, so they suit every language. */
import { type Card, SUITS } from "@briscola/rules";
import { italian } from "../index.ts";
import { BAIZE, GOLD, PAPER } from "../palette.ts";
import { at, disc, group, mirror, ring, shape, stroke, svg } from "../svg.ts";
import { fan, laid } from "./layout.ts";
import { nested } from "./render.ts";

const DARK_BAIZE = "#0b3a29";

const chips = SUITS.map((suit, i) =>
  at(i < 2 ? -480 + 84 * i : 228 + 84 * i, 116, disc(PAPER, 33) + nested(italian.suit(suit), 52)),
).join("");

const name = (colour: string, y: number) =>
  `<text y="${y}" font-size="138" text-anchor="middle" fill="${colour}">Briscola</text>`;

/** The origin is the middle of the top edge. What matters stays in the central square, to which some chats crop. */
const preview = (scene: string) =>
  svg(
    "-600 0 1200 630",
    shape(BAIZE, "M-600 0H600V630H-600") +
      group(`opacity=".55"`, mirror(stroke(GOLD, 2, "M0 22H552A26 26 0 0 0 578 48V582A26 26 0 0 0 552 608H0"))) +
      name(DARK_BAIZE, 170) +
      name(PAPER, 164) +
      chips +
      scene,
  );

const faces = (...cards: Card[]) => cards.map(italian.face);
const faceDown = laid(italian.back, 130);
const playButton =
  disc(DARK_BAIZE, 72, 0, 5) + disc(GOLD, 72) + stroke(PAPER, 6, ring(70)) + shape(DARK_BAIZE, "M-22-36L40 0-22 36");

export const home: string = preview(at(0, 376, fan(faces("Qs", "Ac", "Ad", "Kc", "3b"), 200, 6.8)));

/** One's own hand, between the cards of two other players. */
export const invite: string = preview(
  at(-456, 420, faceDown, 0.9) + at(456, 420, faceDown, 0.9) + at(0, 392, fan(faces("Js", "Kd", "Qb"), 216, 6.8)),
);

/** A trick, beside the stock that lies across the trump. */
export const replay: string = preview(
  at(-420, 360, laid(italian.face("7d"), 130)) +
    at(-420, 466, faceDown, 1, 90) +
    at(-116, 396, laid(italian.face("As"), 216), 1, -6) +
    at(116, 396, laid(italian.face("Qd"), 216), 1, 6) +
    at(420, 400, playButton),
);
