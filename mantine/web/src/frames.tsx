import { Drawer as MantineDrawer, Modal, Paper } from "@mantine/core";
import { CardContents, type CardProps, type OverlayProps } from "ctxserve";

export function Card({ attrs, footer, ...card }: CardProps) {
  return (
    <Paper withBorder {...attrs}>
      <CardContents {...card} />
      {footer && <div className="card-footer">{footer}</div>}
    </Paper>
  );
}

/** Open from the first render, in place, and leaving focus and Escape to the menus. */
const pinnedOpen = {
  opened: true,
  onClose() {},
  withinPortal: false,
  trapFocus: false,
  returnFocus: false,
  lockScroll: false,
  removeScrollProps: { className: "overlay" },
  closeOnEscape: false,
  transitionProps: { duration: 0 },
  classNames: { root: "overlay", inner: "overlay-inner", content: "overlay-content", header: "overlay-header" },
};

function overlayOf(Parts: typeof Modal | typeof MantineDrawer) {
  return function Overlay({ title, footer, children }: OverlayProps) {
    return (
      <Parts.Root {...pinnedOpen}>
        <Parts.Content aria-label={title}>
          {title && (
            <Parts.Header>
              <Parts.Title fw={600}>{title}</Parts.Title>
            </Parts.Header>
          )}
          <Parts.Body className="ctx-body">{children}</Parts.Body>
          {footer && <div className="card-footer">{footer}</div>}
        </Parts.Content>
      </Parts.Root>
    );
  };
}

export const Drawer = overlayOf(MantineDrawer);
export const Dialog = overlayOf(Modal);
