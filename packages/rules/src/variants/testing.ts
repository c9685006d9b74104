import { briscola } from "./briscola.ts";
import { DEFINITIONS, VARIANTS } from "./index.ts";

/**
 * Importing this adds two made-up variants, which catch code that takes Briscola's hand, ranks, points or trick for
 * granted. Import it before `@briscola/protocol`, whose schema lists the variants as it loads.
 */
const odd = {
  sevens: {
    ...briscola,
    ranks: ["A", "7", "3", "K", "J", "Q", "6", "5", "4", "2"],
    points: { ...briscola.points, 7: 10 },
    handSize: () => 4,
  },
  twice: { ...briscola, sizes: [2], playsPerSeat: 2, handSize: () => 4 },
};
Object.assign(DEFINITIONS, odd);
VARIANTS.push(...Object.keys(odd));

export const ODD_TABLES = [
  { variant: "sevens", players: 2 },
  { variant: "sevens", players: 3 },
  { variant: "sevens", players: 4 },
  { variant: "twice", players: 2 },
];
