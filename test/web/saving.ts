import { readFileSync } from 'node:fs';
import { openDB } from 'idb';
import { winningLine } from '../browser/lines.js';
import { openTab } from './tab.js';

export const win = winningLine('twelves', 1);
export const fixture = (name) => readFileSync(new URL(`../fixtures/${name}.json`, import.meta.url), 'utf8');
export const fileOf = (text) => new File([text], 'backup.json');

export async function stored(store) {
  const database = await openDB('addend');
  const records = await database.getAll(store);
  database.close();
  return records;
}

export async function played(moves, link = '#/twelves/1') {
  const tab = await openTab(link);
  tab.playAll(moves);
  await tab.flush();
  return tab;
}

export async function backupOf(tab) {
  return (await tab.makeBackup()).file.text();
}
