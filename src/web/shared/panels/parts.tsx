import type { ComponentType, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Settings } from '../../../saves/settings.js';
import type { PanelProps } from '../../session/routes.js';
import { Tick } from '../../ui/choices.js';
import { usePage } from '../page.js';

interface PartProps<Name extends keyof PanelProps> {
  readonly name: Name;
  readonly props?: PanelProps[Name];
}

/** Another feature's part of a panel, which is fetched by its route when it is first shown. */
export function Part<Name extends keyof PanelProps>({ name, props }: PartProps<Name>): JSX.Element | null {
  const { routes } = usePage();
  const [Loaded, setLoaded] = useState<ComponentType<PanelProps[Name]>>();
  useEffect(() => void routes.loadPanel(name).then((component) => setLoaded(() => component)), []);
  return Loaded ? <Loaded {...(props as PanelProps[Name])} /> : null;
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
  const { settings } = usePage();
  return (
    <Tick
      {...words}
      isSwitch
      value={settings.value[setting]}
      onChange={(isOn) => settings.change({ [setting]: isOn })}
    />
  );
}
