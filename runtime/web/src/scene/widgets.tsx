// Clutter and references: what a scene shows besides its items.

import { createContext, type ReactNode, use } from "react";
import { Icon } from "../icon";
import { type Tone, useKit, useWords } from "../kit";
import { maxTextLength } from "../model/text";
import { useSceneState, useStore } from "../store";
import type { ReferenceNode, SceneNode, StatNode } from "../view";

/** Maps a list that never reorders, so that its indexes are sound keys. */
export function mapWithKeys<T>(all: T[] | undefined, draw: (value: T, key: number) => ReactNode): ReactNode {
  return all?.map(draw);
}

/** The title of the nearest box that has one. */
export const ListContext = createContext("");

const toneWords: [Tone, RegExp][] = [
  [
    "success",
    /^(active|healthy|passed|passing|paid|live|ok|online|running|done|approved|synced|ready|stable|verified|published|resolved|delivered)$/i,
  ],
  ["warning", /^(pending|queued|warning|degraded|in review|review|paused|expiring|due|medium|stale|waiting|slow)$/i],
  ["danger", /^(failed|failing|error|critical|overdue|offline|blocked|expired|urgent|down|high)$/i],
  ["info", /^(new|open|beta|shared|scheduled|in progress|info|public)$/i],
];

/** Status words get the colour that a product would give them. */
export function Badges({ labels }: { labels?: string[] }) {
  const { Chip } = useKit();
  return mapWithKeys(labels, (label, key) => (
    <Chip key={key} label={label} tone={toneWords.find(([, words]) => words.test(label))?.[0]} />
  ));
}

const toneIcons: Record<Tone, string> = { info: "info", success: "check", warning: "alert", danger: "ban" };

export function Widget({ node }: { node: SceneNode }) {
  const kit = useKit();
  switch (node.kind) {
    case "text":
      return node.show_if ? <Caption text={node.text} check={node.show_if} /> : <p className="ctx-text">{node.text}</p>;
    case "chips":
      return (
        <div className="ctx-chips">
          <Badges labels={node.labels} />
        </div>
      );
    case "button": {
      const icon = node.icon && <Icon name={node.icon} />;
      return <kit.Button label={node.label} icon={icon} variant={node.primary ? "primary" : undefined} />;
    }
    case "switch":
      return <kit.Switch label={node.label} checked={node.checked ?? false} />;
    case "slider":
      return (
        <div className="ctx-field">
          <span className="ctx-meta">{node.label}</span>
          <kit.Slider label={node.label} value={Number(node.value ?? 50)} />
        </div>
      );
    case "swatches":
      return (
        <div className="ctx-chips">
          {node.label && <span className="ctx-meta">{node.label}</span>}
          {mapWithKeys(node.colors, (color, key) => (
            <span key={key} className="ctx-swatch" style={{ backgroundColor: color }} />
          ))}
        </div>
      );
    case "banner": {
      const { tone = "info" } = node;
      return <kit.Banner text={node.text} tone={tone} icon={<Icon name={toneIcons[tone]} />} />;
    }
    case "search":
      return <Search label={node.label} />;
    case "stat":
      return <StatTile stat={node} />;
    default:
      return null;
  }
}

function Search({ label }: { label: string }) {
  const { SearchField } = useKit();
  const store = useStore();
  const value = useSceneState(({ model }) => model.state.filter);
  return (
    <SearchField
      icon={<Icon name="search" />}
      input={{
        type: "search",
        value,
        placeholder: label,
        "aria-label": label,
        maxLength: maxTextLength,
        autoComplete: "off",
        spellCheck: false,
        onChange: (event) => store.setFilter(event.target.value),
      }}
    />
  );
}

/** Stands in for entries, when none are left or the search field hides them all. */
export function Empty() {
  const { EmptyList } = useKit();
  const words = useWords();
  const title = use(ListContext);
  const isFiltered = useSceneState(
    ({ model }) => model.state.filter !== "" && model.index.searched?.has(title) !== false,
  );
  return <EmptyList text={isFiltered ? words.no_matches : words.empty} />;
}

/** Text that shows while any target has that check on. */
function Caption({ text, check }: { text: string; check: string }) {
  const shown = useSceneState(({ model }) =>
    model.parts().some(({ element }) => model.instance(element).checked.includes(check)),
  );
  return shown && <p className="ctx-text">{text}</p>;
}

export function StatTile({ stat }: { stat: Omit<StatNode, "kind"> }) {
  const { Card } = useKit();
  return (
    <Card attrs={{ className: "ctx-card ctx-stat" }}>
      <span className="ctx-meta">{stat.label}</span>
      <strong>{stat.value}</strong>
      {stat.meta && <span className="ctx-meta">{stat.meta}</span>}
    </Card>
  );
}

export function Reference({ node }: { node: ReferenceNode }) {
  const words = useWords();
  return (
    <div className="ctx-reference">
      <span className="ctx-meta">{words.reference}</span>
      {node.icon && (
        <span role="img" aria-label={node.glyph}>
          <Icon name={node.icon} size="20px" />
        </span>
      )}
      {node.text && <span>{node.text}</span>}
      {node.shortcut && <kbd>{node.shortcut}</kbd>}
    </div>
  );
}
