// The table's sounds, made with Web Audio. Each follows a public event, so it tells no more than the log does.
import { settings } from "../settings.js";
import { isVisible } from "../telegram.js";

const VOLUME = 0.12;
// In milliseconds. Sounds that are due closer together than this are played one after another.
const APART = 140;
const TOO_LATE = 500;
// A running context keeps the phone's audio awake.
const REST_AFTER = 8000;
// A note is its pitch in hertz, and its start and length in seconds. A rustle is noise around that pitch.
const SOUNDS = {
  card: { wave: "rustle", notes: [[1900, 0, 0.08]] },
  turn: {
    wave: "sine",
    notes: [
      [659, 0, 0.16],
      [880, 0.11, 0.28],
    ],
  },
  penalty: {
    wave: "triangle",
    notes: [
      [294, 0, 0.16],
      [220, 0.13, 0.3],
    ],
  },
  caught: {
    wave: "triangle",
    notes: [
      [740, 0, 0.09],
      [740, 0.1, 0.09],
      [523, 0.2, 0.3],
    ],
  },
  win: {
    wave: "sine",
    notes: [
      [523, 0, 0.2],
      [659, 0.12, 0.2],
      [784, 0.24, 0.2],
      [1047, 0.36, 0.5],
    ],
  },
};
let context = null;
let resting = null;

function rustle(audio, frequency, length) {
  const buffer = audio.createBuffer(1, length * audio.sampleRate, audio.sampleRate);
  buffer.copyToChannel(
    buffer.getChannelData(0).map(() => 2 * Math.random() - 1),
    0,
  );
  const source = new AudioBufferSourceNode(audio, { buffer });
  return [source, source.connect(new BiquadFilterNode(audio, { type: "bandpass", frequency, Q: 0.4 }))];
}

function tone(audio, frequency, type) {
  const source = new OscillatorNode(audio, { type, frequency });
  return [source, source];
}

// Schedules the sound of this name on an audio context, at a moment of that context's time.
export function schedule(audio, name, moment) {
  const { wave, notes } = SOUNDS[name];
  for (const [pitch, after, length] of notes) {
    const [source, output] = wave === "rustle" ? rustle(audio, pitch, length) : tone(audio, pitch, wave);
    const envelope = new GainNode(audio, { gain: 0 });
    const begins = moment + after;
    envelope.gain.setValueAtTime(0, begins);
    envelope.gain.linearRampToValueAtTime(VOLUME, begins + 0.01);
    envelope.gain.exponentialRampToValueAtTime(VOLUME / 100, begins + length);
    output.connect(envelope).connect(audio.destination);
    source.start(begins);
    source.stop(begins + length);
  }
}

// Gets the audio going, and tells whether it is. A browser allows that only once the page has been touched.
async function wake(busyFor = 0) {
  if (!settings.sound || !isVisible() || navigator.userActivation?.hasBeenActive === false) return false;
  try {
    context ??= new AudioContext();
    clearTimeout(resting);
    resting = setTimeout(() => context.suspend(), busyFor + REST_AFTER);
    await context.resume();
    return true;
  } catch {
    return false;
  }
}

// One event makes one sound, however many cards it moves.
const soundOf = ({ sound, flights }) => sound ?? (flights.length ? "card" : null);

// Plays what an update has brought. `cues` are its events, each with the time at which it shows, and the sound
// named `last` follows them.
export async function play({ cues, duration }, last) {
  const due = [...cues.map(([event, at]) => [soundOf(event), at]), [last, duration]].filter(([name]) => name);
  const asked = performance.now();
  if (!due.length || !(await wake(duration)) || performance.now() - asked > TOO_LATE) return;
  const now = context.currentTime;
  let free = 0;
  for (const [name, at] of due) {
    const begins = Math.max(at, free);
    schedule(context, name, now + begins / 1000);
    free = begins + APART;
  }
}

// Safari lets audio begin only within a tap.
export const start = () => addEventListener("click", () => context?.state === "running" || wake());
