// Loaded before Felt, so that what it records is a day old.
const now = Date.now;
Date.now = () => now() - 24 * 3_600_000;
