// Rechecks a dice log. It has its own SHA-256, since browsers offer none on plain HTTP.

(() => {
  const PRIMES = [];
  for (let n = 2; PRIMES.length < 64; n++) if (PRIMES.every((prime) => n % prime)) PRIMES.push(n);
  const fraction = (root) => ((root % 1) * 2 ** 32) | 0;
  const START = PRIMES.slice(0, 8).map((prime) => fraction(Math.sqrt(prime)));
  const ROUNDS = PRIMES.map((prime) => fraction(Math.cbrt(prime)));
  const turned = (word, by) => (word >>> by) | (word << (32 - by));
  const utf8 = (text) => [...new TextEncoder().encode(text)];
  const hex = (bytes) => bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");

  function sha256(bytes) {
    const padded = new Uint8Array(Math.ceil((bytes.length + 9) / 64) * 64);
    padded.set([...bytes, 0x80]);
    const data = new DataView(padded.buffer);
    data.setUint32(padded.length - 4, bytes.length * 8);
    let state = START;
    for (let block = 0; block < padded.length; block += 64) {
      const words = Array.from({ length: 16 }, (_, n) => data.getInt32(block + 4 * n));
      for (let n = 16; n < 64; n++) {
        const [x, y] = [words[n - 15], words[n - 2]];
        const mixed = (turned(x, 7) ^ turned(x, 18) ^ (x >>> 3)) + (turned(y, 17) ^ turned(y, 19) ^ (y >>> 10));
        words[n] = (words[n - 16] + words[n - 7] + mixed) | 0;
      }
      const after = words.reduce(([a, b, c, d, e, f, g, h], word, n) => {
        const one = h + (turned(e, 6) ^ turned(e, 11) ^ turned(e, 25)) + ((e & f) ^ (~e & g)) + ROUNDS[n] + word;
        const two = (turned(a, 2) ^ turned(a, 13) ^ turned(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
        return [(one + two) | 0, a, b, c, (d + one) | 0, e, f, g];
      }, state);
      state = state.map((word, n) => (word + after[n]) | 0);
    }
    return state.flatMap((word) => [24, 16, 8, 0].map((shift) => (word >>> shift) & 255));
  }

  function hmac(key, message) {
    const short = key.length > 64 ? sha256(key) : key;
    const pad = (mask) => Array.from({ length: 64 }, (_, n) => (short[n] ?? 0) ^ mask);
    return sha256([...pad(0x5c), ...sha256([...pad(0x36), ...message])]);
  }

  function die(secret, label, sides) {
    const all = 1n << 64n;
    for (let attempt = 0; ; attempt++) {
      const number = BigInt(`0x${hex(hmac(utf8(secret), utf8(`${label}|${attempt}`)).slice(0, 8))}`);
      if (number < all - (all % sides)) return (number % sides) + 1n;
    }
  }

  const shown = (within, name) => within.querySelector(`[data-${name}]`).textContent.trim();

  function recheck(row, secret) {
    const sides = shown(row, "sides");
    const again = /^[1-9]\d{0,17}$/.test(sides) ? String(die(secret, shown(row, "label"), BigInt(sides))) : "?";
    const right = again === shown(row, "value");
    row.className = right ? "right" : "wrong";
    row.querySelector("[data-again]").textContent = `${right ? "✓" : "✗"} ${again}`;
    return right;
  }

  function verdict(log) {
    const secret = shown(log, "secret");
    const rows = [...log.querySelectorAll("tbody tr")];
    const wrong = rows.filter((row) => !recheck(row, secret));
    const counted = rows.map((row) => shown(row, "label")).filter((label) => !label.startsWith("key:"));
    if (hex(sha256(utf8(secret))) !== shown(log, "commitment")) return "secret";
    if (wrong.length) return "die";
    return counted.every((label, n) => label === String(n + 1)) ? "passed" : "order";
  }

  const log = document.querySelector(".dice-check:not([data-state=sealed])");
  if (!log) return;
  const found = (log.dataset.state = verdict(log));
  log.querySelector("#promised").addEventListener("input", ({ target }) => {
    const pasted = target.value.trim().toLowerCase();
    const same = pasted.includes(shown(log, "commitment"));
    log.querySelector(".same").hidden = !same;
    log.dataset.state = found === "passed" && pasted && !same ? "promise" : found;
  });
})();
