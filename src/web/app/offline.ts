/** Programs take turns at a port of this computer, as they don't at a site. */
const THIS_COMPUTER = /^(127\.[\d.]+|\[::1\]|(.+\.)?localhost)$/;

/** Has the browser keep a copy of the whole page, and look for a newer one to use on a later visit. */
export async function keepOffline(): Promise<void> {
  // Browsers offer service workers only over HTTPS, or from this computer.
  if (!import.meta.env.PROD || !('serviceWorker' in navigator)) return;
  const { serviceWorker } = navigator;
  try {
    if (serviceWorker.controller && THIS_COMPUTER.test(location.hostname) && (await isPortTaken())) {
      if (await (await serviceWorker.getRegistration())?.unregister()) location.reload();
    } else await serviceWorker.register('./sw.js');
  } catch {
    // Nothing answers, or the browser refuses. The page works as it is, and the next visit tries again.
  }
}

/** The offline copy leaves this file out, so whoever has the port answers. */
async function isPortTaken(): Promise<boolean> {
  const reply = await fetch('./addend.txt', { cache: 'no-store', redirect: 'manual' });
  return !reply.headers.has('x-addend') && !(await reply.text()).startsWith('Addend ');
}
