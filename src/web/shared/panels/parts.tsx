import type { ComponentType, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Settings } from '../../../saves/settings.js';
import { loadPanel, type PanelProps } from '../../session/routes.js';
import { changeSettings, settings } from '../../session/settings.js';
import { Tick } from '../../ui/choices.js';

interface LazyProps<Props> {
  readonly props: Props;
  load(): Promise<ComponentType<Props> | undefined>;
}

/** A component that is fetched when it is first shown. */
export function Lazy<Props extends object>({ load, props }: LazyProps<Props>): JSX.Element | null {
  const [Loaded, setLoaded] = useState<ComponentType<Props>>();
  useEffect(() => void load().then((component) => setLoaded(() => component)), []);
  return Loaded ? <Loaded {...props} /> : null;
}

/** Another feature's part of a panel, by its route. */
export function Part<Name extends keyof PanelProps>(given: {
  name: Name;
  props: PanelProps[Name];
}): JSX.Element {
  return <Lazy load={() => loadPanel(given.name)} props={given.props} />;
}

type Switch = { [Name in keyof Settings]: Settings[Name] extends boolean ? Name : never }[keyof Settings];

/** A setting that is on or off. */
export function Toggle({
  setting,
  ...words
}: {
  setting: Switch;
  label: string;
  detail?: string;
}): JSX.Element {
  return (
    <Tick
      {...words}
      value={settings.value[setting]}
      onChange={(isOn) => changeSettings({ [setting]: isOn })}
    />
  );
}
