import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

const FELT = '#12392c';

/** Adds the manifest, and a service worker that keeps a copy of every built file. */
export function installable(): Plugin[] {
  return VitePWA({
    injectRegister: false,
    includeManifestIcons: false,
    manifest: {
      name: 'Addend',
      short_name: 'Addend',
      description: 'The solitaires in which cards are added up.',
      display: 'standalone',
      theme_color: FELT,
      background_color: FELT,
      icons: [
        { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
        { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
        // The cards lie inside the circle that every mask keeps, so one picture serves.
        { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
      ],
    },
    workbox: {
      globPatterns: ['*.{html,svg,png}', 'assets/*'],
      inlineWorkboxRuntime: true,
      // A new version waits until the last page of the old one has closed, since that page needs its files.
      skipWaiting: false,
      // The very first page is looked after too, without a reload.
      clientsClaim: true,
      // Shared links pick up parameters on their way.
      ignoreURLParametersMatching: [/./],
      // Other pages on the host, and other copies of Addend, are left alone.
      navigateFallback: null,
      cleanupOutdatedCaches: false,
    },
  });
}
