/**
 * An object's one alarm. Each `setAlarm` costs a row written, so it is only ever moved earlier. One that rings too
 * early finds nothing due, and is set again.
 */
export class Alarm {
  readonly #storage: DurableObjectStorage;
  /** Undefined until storage has been asked. */
  #setFor: number | null | undefined;

  constructor(storage: DurableObjectStorage) {
    this.#storage = storage;
  }

  async ringBy(time: number): Promise<void> {
    if (this.#setFor === undefined) {
      const stored = await this.#storage.getAlarm();
      this.#setFor ??= stored;
    }
    if (this.#setFor !== null && this.#setFor <= time) return;
    // Noted before the wait, or two callers at once would each pay for it.
    this.#setFor = Math.max(time, Date.now() + 1);
    await this.#storage.setAlarm(this.#setFor).catch((error: unknown) => {
      this.#setFor = undefined;
      throw error;
    });
  }

  rang(): void {
    this.#setFor = null;
  }
}
