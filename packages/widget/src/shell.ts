/** What a site around `<briscola-game>` shares with it: the player, their preferences and their games. */

export { useSettings } from "./host/settings.ts";
export { sheets, useSheet } from "./host/sheets.ts";
export { ignoreStrayTaps } from "./host/stray-taps.ts";
export { adoptStyles } from "./host/styles.ts";
export { surviveTranslation } from "./host/translation.ts";
export { usePart } from "./host/use-part.ts";
export { hostTable, playBots } from "./live/new-game.ts";
export { fetchLive, fetchReplay } from "./parts.ts";
export { forgetGame, type PlayedGame, playedGames, rememberGame } from "./store/games.ts";
export { adoptKey, apiFor, keyFor, rememberedName, rememberName } from "./store/identity.ts";
export { type Preferences, prefer, preferences, usePreferences } from "./store/preferences.ts";
export { load, save } from "./store/storage.ts";
export { nameOf } from "./table/seats/name-of.ts";
export { copyField } from "./ui/clipboard.ts";
export { Icon } from "./ui/icon.tsx";
export { BACK, BOT, CHECK, CLOSE, COPY } from "./ui/icons.ts";
export { cardNames } from "./words/cards.ts";
export { explain } from "./words/explain.ts";
