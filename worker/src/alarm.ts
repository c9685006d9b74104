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
    if (this.#setFor === undefined) this.#setFor = await this.#storage.getAlarm();
    if (this.#setFor !== null && this.#setFor <= time) return;
    const future = Math.max(time, Date.now() + 1);
    await this.#storage.setAlarm(future);
    this.#setFor = future;
  }

  rang(): void {
    this.#setFor = null;
  }
}
