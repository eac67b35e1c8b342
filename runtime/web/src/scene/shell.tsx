// The product around the frame: top bar, navigation and neighbouring panels.

import { Icon } from "../icon";
import { useKit } from "../kit";
import type { Shell, Stat } from "../view";
import { Media } from "./media";
import type { BandPlan, Panel, SidePlan } from "./shell-plan";
import { mapWithKeys, StatTile } from "./widgets";

export function TopBar({ shell }: { shell: Shell }) {
  const { Avatar, Button } = useKit();
  return (
    <header className="ctx-shell ctx-top-bar">
      <span className="ctx-logo">
        <Icon name={shell.icon} size="15px" />
      </span>
      <strong>{shell.name}</strong>
      <span className="ctx-search">
        <Icon name="search" />
        {shell.search}
      </span>
      {shell.action && <Button label={shell.action} variant="primary" />}
      <Icon name="bell" size="17px" className="ctx-muted" />
      <Avatar>
        <Icon name="user" size="15px" />
      </Avatar>
    </header>
  );
}

const railIcons = ["star", "message", "calendar", "history", "settings"];

export function Side({ shell, plan, where }: { shell: Shell; plan: SidePlan; where: "left" | "right" }) {
  const { Card, Nav } = useKit();
  const { rail, columns, spare } = plan;
  if (!plan.nav && !rail && columns.length + spare.length === 0) return null;
  const items = shell.nav.map((item, i) => ({ ...item, icon: <Icon name={item.icon} />, current: i === 0 }));
  const nav = plan.nav && (
    <Card attrs={{ className: "ctx-card ctx-nav", role: "navigation" }}>
      <Nav items={items} />
    </Card>
  );
  return (
    <div className="ctx-shell ctx-side" data-side={where}>
      {spare.length > 0 ? (
        <div className="ctx-panels">
          {nav}
          <Panels panels={spare} />
        </div>
      ) : (
        nav
      )}
      {rail && (
        <Card attrs={{ className: "ctx-card ctx-rail" }}>
          {railIcons.map((name) => (
            <Icon key={name} name={name} size="17px" className="ctx-muted" />
          ))}
        </Card>
      )}
      {columns.length > 0 && (
        <div className="ctx-panels">
          <Stats stats={plan.stats} />
          <div className="ctx-strip ctx-grow">
            {mapWithKeys(columns, (column, key) => (
              <div key={key} className="ctx-panels">
                <Panels panels={column} />
              </div>
            ))}
          </div>
        </div>
      )}
    </div>
  );
}

interface BandProps {
  plan: BandPlan;
  where: "above" | "below";
  /** Breadcrumbs, for when there is room for nothing else. */
  trail?: string;
}

export function Band({ plan, where, trail }: BandProps) {
  if (plan.stats.length + plan.panels.length === 0) return null;
  return (
    <div className="ctx-shell ctx-band" data-band={where} data-stats-stand-in={plan.statsStandIn ? "" : undefined}>
      <Stats stats={plan.stats} />
      {plan.panels.length > 0 && (
        <div className="ctx-strip ctx-grow">
          <Panels panels={plan.panels} />
        </div>
      )}
      {trail && <span className="ctx-trail">{trail}</span>}
    </div>
  );
}

function Stats({ stats }: { stats: Stat[] }) {
  if (stats.length === 0) return null;
  return (
    <div className="ctx-strip ctx-stats">
      {mapWithKeys(stats, (stat, key) => (
        <StatTile key={key} stat={stat} />
      ))}
    </div>
  );
}

function Panels({ panels }: { panels: Panel[] }) {
  const { Card } = useKit();
  return mapWithKeys(panels, (panel, key) => (
    <Card
      key={key}
      attrs={{ className: "ctx-card ctx-panel" }}
      title={<span className="ctx-heading">{panel.title}</span>}
    >
      {"rows" in panel ? (
        <div className="ctx-figures">
          {mapWithKeys(panel.rows, ([text, value], row) => (
            <div key={row}>
              <span>{text}</span>
              <span className="ctx-muted">{value}</span>
            </div>
          ))}
        </div>
      ) : (
        <>
          <span className="ctx-meta">{panel.meta}</span>
          <Media kind={panel.media} seed={panel.title} />
        </>
      )}
    </Card>
  ));
}
