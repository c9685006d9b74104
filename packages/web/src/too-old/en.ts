export interface Words {
  readonly title: string;
  readonly advice: string;
  needs(safari: string, chrome: string, firefox: string): string;
}

export const en: Words = {
  title: "This browser is too old for Briscola",
  advice: "Update it, or open this page on another device. On an iPhone or iPad, update the device in Settings.",
  needs: (safari, chrome, firefox) =>
    `The game needs Safari or iOS ${safari}, Chrome ${chrome}, Firefox ${firefox}, or anything newer.`,
};
