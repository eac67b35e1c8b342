// An item in each of its looks.

import { Icon } from "../icon";
import { type Attrs, classes, useKit } from "../kit";
import type { ItemNode } from "../view";
import { Media } from "./media";
import { useDress } from "./surface";
import { Badges, mapWithKeys } from "./widgets";

export function Item({ item }: { item: ItemNode }) {
  const { Card, Chip, Row } = useKit();
  const { label, look = "row", tone } = item;
  const icon = item.icon && <Icon name={item.icon} className="ctx-muted" />;
  const meta = item.meta && <span className="ctx-meta">{item.meta}</span>;
  const badges = <Badges labels={item.badges} />;
  const dress = useDress();
  const {
    attrs: surface,
    checkbox,
    more,
  } = dress("item", item.element, label, {
    role: look === "row" ? "listitem" : "group",
    "aria-label": label,
    "data-tone": tone,
    className: `ctx-${look}-item`,
  });
  const attrs = (own?: Attrs) => ({ ...surface, ...own, className: classes(surface.className, own?.className) });
  // A card has its button beside its title, and the other looks at their far end.
  const moreAside = look !== "card" && more;
  const aside = (item.badges || meta || moreAside) && (
    <span className="ctx-aside">
      {badges}
      {meta}
      {moreAside}
    </span>
  );
  const heading = (
    <span className="ctx-heading">
      {checkbox}
      {icon}
      <span>{label}</span>
      {look === "card" && more}
    </span>
  );

  switch (look) {
    case "row": {
      const detail = item.lines && <Lines item={item} />;
      const picture = item.media && item.media !== "code" ? <Media kind={item.media} seed={label} /> : icon;
      const lead = checkbox ? (
        <span className="ctx-lead">
          {checkbox}
          {picture}
        </span>
      ) : (
        picture
      );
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
