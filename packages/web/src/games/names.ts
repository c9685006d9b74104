/** Players' names, made fit to stand in a sentence. */
import type { Level, View } from "@briscola/protocol";
import type { Seat } from "@briscola/rules";
import { nameOf } from "@briscola/widget/shell";
import type { Language } from "@briscola/words";
import { siteWords } from "@briscola/words/site";

/** Left bare, a right-to-left name would pull the commas and figures beside it out of order. */
const isolated = (name: string): string => (/\P{ASCII}/u.test(name) ? `\u2068${name}\u2069` : name);

interface Named {
  readonly name: string;
  readonly bot?: Level | null;
  readonly program?: boolean;
}

/** A declared program is marked like a bot of ours. */
export const shownName = ({ name, bot, program }: Named, lang: Language): string =>
  bot || program ? siteWords.in(lang).games.program({ name: isolated(name) }) : isolated(name);

export const namesAt = (seats: View["seats"], lang: Language, isMeant: (seat: Seat) => boolean = () => true): string =>
  seats
    .flatMap((occupant, seat) =>
      occupant && isMeant(seat) ? shownName({ ...occupant, name: nameOf({ seats }, seat) }, lang) : [],
    )
    .join(", ");
