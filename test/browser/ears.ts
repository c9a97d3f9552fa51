export const TUNES = {
  level: [523, 659, 784, 1047],
  break: [784, 659, 523],
  warning: [880, 880],
  shotTick: [1175],
  shotTime: [587, 440],
};

/** Runs in the page: lists in `window.notes` the pitch of each note that it plays, without overtones. */
export function recordNotes() {
  const { start } = OscillatorNode.prototype;
  let lastAt;
  window.notes = [];
  OscillatorNode.prototype.start = function (at) {
    window.audio = this.context;
    if (at !== lastAt) window.notes.push(this.frequency.value);
    lastAt = at;
    start.call(this, at);
  };
}

export const notesOn = (page) => page.evaluate(() => window.notes);
