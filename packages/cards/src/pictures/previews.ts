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
const hiddenHand = fan([italian.back, italian.back, italian.back], 120, 12);
const playButton =
  disc(DARK_BAIZE, 72, 0, 5) + disc(GOLD, 72) + stroke(PAPER, 6, ring(70)) + shape(DARK_BAIZE, "M-22-36L40 0-22 36");

export const home: string = preview(at(0, 392, fan(faces("Qs", "Ac", "Ad", "Kb", "3b"), 214, 10)));

/** One's own hand, between two other players'. */
export const invite: string = preview(
  at(-462, 410, hiddenHand, 1, 16) +
    at(462, 410, hiddenHand, 1, -16) +
    at(0, 396, fan(faces("Jc", "Kd", "Qb"), 214, 9)),
);

/** A trick, beside the stock that lies across the trump. */
export const replay: string = preview(
  at(-440, 350, laid(italian.face("7d"), 140), 1, -4) +
    at(-440, 470, laid(italian.back, 140), 1, 90) +
    at(-130, 396, laid(italian.face("As"), 210), 1, -7) +
    at(100, 396, laid(italian.face("Qd"), 210), 1, 5) +
    at(420, 400, playButton),
);
