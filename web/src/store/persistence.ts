// Asking the browser not to clear what is stored. Safari otherwise does after seven days without a visit.

/** It is missing on an insecure host. */
const storage = (navigator as Partial<Navigator>).storage as Partial<StorageManager> | undefined;

let hasAsked = false;

export async function isPersistent(): Promise<boolean> {
  return (await storage?.persisted?.().catch(() => false)) ?? false;
}

export async function persist(): Promise<void> {
  hasAsked = true;
  await storage?.persist?.().catch(() => false);
}

/** Firefox puts the question to the player, so it waits until there is something to lose. */
export function persistOnce(): void {
  if (!hasAsked) void persist();
}
