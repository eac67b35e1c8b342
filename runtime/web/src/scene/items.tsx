// An item in each of its looks.

import { Icon } from "../icon";
import { type Attrs, classes, useKit } from "../kit";
import type { ItemNode } from "../view";
import { Media } from "./media";
import { surfaceAttrs } from "./surface";
import { Badges, mapWithKeys } from "./widgets";

export function Item({ item }: { item: ItemNode }) {
  const { Card, Chip, Row } = useKit();
  const { label, look = "row", tone } = item;
  const icon = item.icon && <Icon name={item.icon} className="ctx-muted" />;
  const meta = item.meta && <span className="ctx-meta">{item.meta}</span>;
  const badges = <Badges labels={item.badges} />;
  const aside = (item.badges || meta) && (
    <span className="ctx-aside">
      {badges}
      {meta}
    </span>
  );
  const heading = (
    <span className="ctx-heading">
      {icon}
      <span>{label}</span>
    </span>
  );
  const attrs = (more?: Attrs) =>
    surfaceAttrs(item.element, {
      role: look === "row" ? "listitem" : "group",
      "aria-label": label,
      "data-tone": tone,
      ...more,
      className: classes(`ctx-${look}-item`, more?.className),
    });

  switch (look) {
    case "row": {
      const detail = item.lines && <Lines item={item} />;
      const lead = item.media && item.media !== "code" ? <Media kind={item.media} seed={label} /> : icon;
      return <Row attrs={attrs()} icon={lead} label={label} detail={detail} aside={aside} />;
    }
    case "card":
      return (
        <Card attrs={attrs({ className: "ctx-card" })}>
          <Picture item={item} />
          {heading}
          <Lines item={item} />
          {aside}
        </Card>
      );
    case "pane":
      return (
        <Card attrs={attrs({ className: "ctx-card" })} title={heading} aside={aside}>
          <Picture item={item} />
          <Lines item={item} />
        </Card>
      );
    case "bubble":
      return (
        <div {...attrs()}>
          <span className="ctx-spread">
            {heading}
            {aside}
          </span>
          <Lines item={item} />
        </div>
      );
    case "chip":
      return (
        <span {...attrs()}>
          <Chip label={label} icon={icon} tone={tone} />
        </span>
      );
    case "shape": {
      const [left, top] = item.at ?? [0, 0];
      const [width, height] = item.size ?? [96, 48];
      return <div {...attrs({ style: { left, top, width, height } })}>{heading}</div>;
    }
  }
}

function Picture({ item }: { item: ItemNode }) {
  return item.media && item.media !== "code" && <Media kind={item.media} seed={item.label} />;
}

function Lines({ item }: { item: ItemNode }) {
  if (!item.lines) return null;
  return (
    <span className={item.media === "code" ? "ctx-code" : "ctx-lines"}>
      {mapWithKeys(item.lines, (line, key) => (
        <span key={key}>{line}</span>
      ))}
    </span>
  );
}
