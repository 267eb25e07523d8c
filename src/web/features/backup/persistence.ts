/** Without HTTPS there is nobody to ask. Before Safari 17, which brought `estimate`, a yes meant nothing. */
const canPersist = (): boolean => 'estimate' in (navigator.storage ?? {});

/** Firefox puts the question to the player, and no feature of it says so beforehand. */
export const wouldPrompt = (): boolean => canPersist() && navigator.userAgent.includes('Firefox/');

/** Answers whether the browser has agreed to keep the games. Call it only where the player can see why. */
export async function askToPersist(): Promise<boolean> {
  return canPersist() && navigator.storage.persist().catch(() => false);
}

/** Asks only if the player would not be disturbed. */
export function persistQuietly(): Promise<boolean> {
  return wouldPrompt() ? navigator.storage.persisted().catch(() => false) : askToPersist();
}
