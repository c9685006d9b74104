import type { Level } from "@briscola/protocol";
import type { Players } from "@briscola/rules";

/** All that the site says outside the table. A language that lacks a phrase doesn't compile. */
export interface SiteWords {
  tagline: string;
  home: string;
  more: string;
  replay: string;
  close: string;
  cancel: string;
  reload: string;
  tryAgain: string;
  yourTurn: string;
  unreachable: string;
  start: {
    players: string;
    sizes: Record<Players, string>;
    level: string;
    levels: Record<Level, string>;
    bots(players: number): string;
    friends: string;
    quick: string;
    friendsIntro: string;
    create: string;
  };
  games: {
    title: string;
    resume: string;
    all(count: number): string;
    against(names: string): string;
    waiting: string;
    continue: string;
    outcomes: Record<"won" | "lost" | "drawn" | "ended", string>;
  };
  rules: { title: string; hint: string };
  lobby: {
    title: string;
    hint: string;
    quickIntro: string;
    open: string;
    playing: string;
    noneOpen: string;
    nonePlaying: string;
    free(seats: number): string;
    looking: string;
    join: string;
    watch: string;
  };
  import: {
    title: string;
    hint: string;
    intro: string;
    choose: string;
    drop: string;
    paste: string;
    open: string;
    share: string;
    shareHint: string;
    upload: string;
    another: string;
    elsewhere(host: string): string;
  };
  settings: {
    title: string;
    name: string;
    language: string;
    deck: string;
    decks: Record<"italian" | "french", string>;
    theme: string;
    themes: Record<"auto" | "light" | "dark", string>;
  };
  handover: {
    title: string;
    warning: string;
    show: string;
    scan: string;
    code: string;
    link: string;
    receiveTitle: string;
    receive(name: string): string;
    accept: string;
    noSeat: string;
    copy: string;
    copied: string;
    looking: string;
    clash(offered: string, own: string): string;
    stay(own: string): string;
  };
  missing: { title: string; text: string; play: string };
  api: string;
}
