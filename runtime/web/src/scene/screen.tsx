// Draws the frame in its place, and the shell around it or behind it.

import type { CSSProperties, ReactNode } from "react";
import { mirrored } from "../direction";
import { useKit } from "../kit";
import type { Frame, View } from "../view";
import { Body } from "./body";
import { Comment } from "./comment";
import { drawerBodyStyle, edge, placementOf } from "./placement";
import { Band, Side, TopBar } from "./shell";
import { planShell, type ShellPlan } from "./shell-plan";
import { mapWithKeys } from "./widgets";

interface Surroundings {
  left?: ReactNode;
  right?: ReactNode;
  above?: ReactNode;
  below?: ReactNode;
}

function Placed({ view, around = {}, children }: { view: View; around?: Surroundings; children: ReactNode }) {
  const space = placementOf(view);
  // The frame is drawn between its neighbours, so Tab follows the reading order.
  return (
    <div className="ctx-across">
      <div className="ctx-space" style={space.left}>
        {around.left}
      </div>
      <div className="ctx-down" style={{ width: view.frame.width }}>
        <div className="ctx-space" style={space.above}>
          {around.above}
        </div>
        <div
          className="ctx-frame"
          data-frame={view.frame.kind}
          style={{ maxHeight: `calc(100% - ${space.reserved}px)` }}
        >
          {children}
          <Comment />
        </div>
        <div className="ctx-space" style={space.below}>
          {around.below}
        </div>
      </div>
      <div className="ctx-space" style={space.right}>
        {around.right}
      </div>
    </div>
  );
}

export function Screen({ view }: { view: View }) {
  const { frame, look } = view;
  const isCard = frame.kind === "card";
  const plan = planShell(view);
  const frameSpan = frame.width + 2 * edge + Math.abs(frame.nudge?.[0] ?? 0);
  const style = { "--ctx-frame-span": `${frameSpan}px` } as CSSProperties;
  return (
    <>
      <div className="ctx-screen" data-placement={isCard ? look.placement : undefined} style={style}>
        {isCard ? <CardAmidShell view={view} plan={plan} /> : <OverlayOnShell view={view} plan={plan} />}
      </div>
      {frame.page_scroll && (
        <div className="ctx-fold" inert={!isCard}>
          <Band plan={plan.fold} where="below" />
        </div>
      )}
    </>
  );
}

interface LayoutProps {
  view: View;
  plan: ShellPlan;
}

function CardAmidShell({ view, plan }: LayoutProps) {
  const { Card } = useKit();
  const { frame, shell } = view;
  const trail = [shell.name, shell.nav[0]?.label].filter(Boolean).join("  /  ");
  const around = {
    left: <Side shell={shell} plan={plan.left} where="left" />,
    right: <Side shell={shell} plan={plan.right} where="right" />,
    above: <Band plan={plan.above} where="above" trail={trail} />,
    below: <Band plan={plan.below} where="below" />,
  };
  return (
    <>
      {plan.topBar && <TopBar shell={shell} />}
      <Placed view={view} around={around}>
        <Card attrs={{ className: "ctx-card" }} title={frame.title && <h1>{frame.title}</h1>} footer={footerOf(frame)}>
          <Body view={view} />
        </Card>
      </Placed>
    </>
  );
}

function OverlayOnShell({ view, plan }: LayoutProps) {
  const { Dialog, Drawer } = useKit();
  const { frame, shell, look } = view;
  const overlay = { title: frame.title, side: mirrored(frame.side, look.dir), footer: footerOf(frame) };
  return (
    <>
      <div className="ctx-backdrop" inert>
        <TopBar shell={shell} />
        <Side shell={shell} plan={plan.left} where="left" />
      </div>
      <div className="ctx-mask" />
      {frame.kind === "modal" ? (
        <Placed view={view}>
          <Dialog {...overlay}>
            <Body view={view} />
          </Dialog>
        </Placed>
      ) : (
        <div className="ctx-frame" data-frame="drawer" style={{ width: frame.width, [overlay.side]: 0 }}>
          <Drawer {...overlay}>
            {look.placement.startsWith("bottom") && (
              <div className="ctx-drawer-gap">
                <Band plan={plan.above} where="above" />
              </div>
            )}
            <div className="ctx-column" style={drawerBodyStyle(view)}>
              <Body view={view} />
            </div>
          </Drawer>
          <Comment />
        </div>
      )}
    </>
  );
}

const footerOf = ({ footer }: Frame) => footer && <Footer labels={footer} />;

function Footer({ labels }: { labels: string[] }) {
  const { Button } = useKit();
  return (
    <div className="ctx-footer">
      {mapWithKeys(labels, (label, i) => (
        <Button key={i} label={label} variant={i > 0 && i === labels.length - 1 ? "primary" : undefined} />
      ))}
    </div>
  );
}
