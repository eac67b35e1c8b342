// Places the frame in the viewport, and fills the space around it with the shell.
// Left and right are the scene's: in a right-to-left page, the browser lays each row out the other way round.

import type { CSSProperties, ReactNode } from "react";
import { mirrored } from "../direction";
import { useKit } from "../kit";
import type { Frame, View } from "../view";
import { Body } from "./body";
import { Comment } from "./comment";
import { Band, Side, TopBar } from "./shell";
import { edge, planShell, topBarHeight } from "./shell-plan";
import { mapWithKeys } from "./widgets";

type Alignment = "start" | "middle" | "end";

/** Reads one axis of a placement such as "top_left", given the words for that axis's two ends. */
function alignmentOf(placement: string, start: string, end: string): Alignment {
  if (placement.includes(start)) return "start";
  return placement.includes(end) ? "end" : "middle";
}

/**
 * Sizes the spaces before and after the frame on one axis. In the middle they share what is left equally,
 * so giving one of them twice the offset to start with moves the frame by the offset.
 */
function spacesAround(alignment: Alignment, percent: number, nudge: number): [CSSProperties, CSSProperties] {
  const fixed = (size: number): CSSProperties => ({ flex: `0 0 ${size}px` });
  const elastic = (sign: number): CSSProperties => ({
    flex: `1 1 max(0px, ${2 * sign * percent}% + ${2 * sign * nudge}px)`,
  });
  if (alignment === "start") return [fixed(edge + Math.max(nudge, 0)), { flex: 1 }];
  if (alignment === "end") return [{ flex: 1 }, fixed(edge + Math.max(-nudge, 0))];
  return [elastic(1), elastic(-1)];
}

/** Returns the styles of the four spaces around the frame, and the height that the frame cannot use. */
function placementOf({ look: { placement }, frame }: View) {
  const [dx = 0, dy = 0] = frame.nudge ?? [];
  const offCenter = placement === "off_center";
  const vertical = alignmentOf(placement, "top", "bottom");
  const [left, right] = spacesAround(alignmentOf(placement, "left", "right"), offCenter ? 18 : 0, dx);
  const [above, below] = spacesAround(vertical, offCenter ? -10 : 0, dy);
  const leastAbove = vertical === "start" ? edge : topBarHeight + edge;
  // A frame in a corner is nudged away from its edge, which leaves it that much less height.
  let nudged = 0;
  if (vertical === "start") nudged = Math.max(dy, 0);
  if (vertical === "end") nudged = Math.max(-dy, 0);
  return { left, right, below, above: { ...above, minHeight: leastAbove }, reserved: leastAbove + nudged + edge };
}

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
  const kit = useKit();
  const { frame, shell } = view;
  const plan = planShell(view);
  const body = <Body view={view} />;
  const footer = frame.footer && <Footer frame={frame} />;
  const side = (where: "left" | "right") => <Side shell={shell} plan={plan[where]} where={where} />;
  const topBar = plan.topBar && <TopBar shell={shell} />;

  const frameSpan = {
    "--ctx-frame-span": `${frame.width + 2 * edge + Math.abs(frame.nudge?.[0] ?? 0)}px`,
  } as CSSProperties;

  let content: ReactNode;
  if (frame.kind === "card") {
    const around = {
      left: side("left"),
      right: side("right"),
      above: (
        <Band plan={plan.above} where="above" trail={[shell.name, shell.nav[0]?.label].filter(Boolean).join("  /  ")} />
      ),
      below: <Band plan={plan.below} where="below" />,
    };
    content = (
      <>
        {topBar}
        <Placed view={view} around={around}>
          <kit.Card attrs={{ className: "ctx-card" }} title={frame.title && <h1>{frame.title}</h1>} footer={footer}>
            {body}
          </kit.Card>
        </Placed>
      </>
    );
  } else {
    const overlay = { title: frame.title, side: mirrored(frame.side, view.look.dir), footer };
    content = (
      <>
        <div className="ctx-backdrop" inert>
          {topBar}
          {side("left")}
        </div>
        <div className="ctx-mask" />
        {frame.kind === "modal" ? (
          <Placed view={view}>
            <kit.Dialog {...overlay}>{body}</kit.Dialog>
          </Placed>
        ) : (
          <div className="ctx-frame" data-frame="drawer" style={{ width: frame.width, [overlay.side]: 0 }}>
            <kit.Drawer {...overlay}>
              {view.look.placement.startsWith("bottom") && (
                <div className="ctx-drawer-gap">
                  <Band plan={plan.above} where="above" />
                </div>
              )}
              <DrawerBody view={view}>{body}</DrawerBody>
            </kit.Drawer>
            <Comment />
          </div>
        )}
      </>
    );
  }
  return (
    <>
      <div
        className="ctx-screen"
        data-placement={frame.kind === "card" ? view.look.placement : undefined}
        style={frameSpan}
      >
        {content}
      </div>
      {frame.page_scroll && (
        <div className="ctx-fold" inert={frame.kind !== "card"}>
          <Band plan={plan.fold} where="below" />
        </div>
      )}
    </>
  );
}

/** A drawer keeps to its side, so placement only aligns its body. */
function DrawerBody({ view, children }: { view: View; children: ReactNode }) {
  return (
    <div className="ctx-column" style={drawerBodyStyle(view)}>
      {children}
    </div>
  );
}

function drawerBodyStyle({ look: { placement }, frame }: View): CSSProperties {
  const dy = frame.nudge?.[1] ?? 0;
  if (placement.startsWith("bottom")) return { marginTop: "auto", marginBottom: Math.max(-dy, 0) };
  if (placement !== "center") return { marginTop: Math.max(dy, 0) };
  return { marginBlock: "auto", paddingTop: Math.max(2 * dy, 0), paddingBottom: Math.max(-2 * dy, 0) };
}

function Footer({ frame }: { frame: Frame }) {
  const { Button } = useKit();
  const labels = frame.footer ?? [];
  return (
    <div className="ctx-footer">
      {mapWithKeys(labels, (label, i) => (
        <Button key={i} label={label} variant={i > 0 && i === labels.length - 1 ? "primary" : undefined} />
      ))}
    </div>
  );
}
