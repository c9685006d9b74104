/** A few quiet sounds, made on the spot so that there is nothing to download. */
const TUNES = {
  card: [[190, 0, 0.07]],
  turn: [[659, 0.12, 0.3]],
  won: [523, 659, 784, 1047].map((pitch, index) => [pitch, index * 0.11, 0.45]),
} satisfies Record<string, number[][]>;

let audio: AudioContext | undefined;

const resume = () => void audio?.resume().catch(() => {});

export function sound(tune: "card" | "turn" | "won"): void {
  audio ??= new AudioContext();
  if (audio.state !== "running") {
    // Safari starts audio only in answer to a tap.
    addEventListener("click", resume, { once: true });
    resume();
  }
  for (const [pitch = 0, delay = 0, length = 0] of TUNES[tune]) {
    const start = audio.currentTime + delay;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency: pitch });
    const volume = new GainNode(audio);
    if (tune === "card") tone.frequency.exponentialRampToValueAtTime(60, start + length);
    volume.gain
      .setValueAtTime(tune === "card" ? 0.16 : 0.05, start)
      .exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}
