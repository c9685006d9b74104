/** The words of How to play. They load with that page. */
import type { Players } from "@briscola/rules";

export interface RulesWords {
  aim: string;
  cards: { title: string; suits: string; order: string; points(points: number): string };
  deal: { title: string; text: string; trump(suit: string): string };
  trick: { title: string; text: string; takes: string; higher: string; offSuit: string; trumped: string };
  draw: { title: string; text: string };
  tables: { title: string; signals: string } & Record<Players, string>;
  chiamata: {
    title: string;
    intro: string;
    example(card: string): string;
    steps: readonly (readonly [title: string, text: string])[];
  };
  tips: { title: string; list: readonly string[] };
}
