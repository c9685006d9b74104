/** Sentence punctuation, the marks that chat apps use for emphasis, and any escaped character. No link of ours ends in one. */
const STUCK = /(?:[.,;:!?'"()[\]<>*_~`]|%[0-9a-f]{2}){1,30}$/i;

/**
 * A link as it was meant, when a chat app took the end of the sentence for part of it.
 * @example withoutPunctuation("https://example.com/g/k7m2q9x4tb6w).") // "https://example.com/g/k7m2q9x4tb6w"
 */
export const withoutPunctuation = (link: string): string => link.replace(STUCK, "");
