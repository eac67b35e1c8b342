import { Drawer as MantineDrawer, Modal as MantineModal, Paper } from "@mantine/core";
import { CardContents, type CardProps, type ModalProps, type OverlayProps, useWords } from "ctxserve";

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

function overlayOf(Parts: typeof MantineModal | typeof MantineDrawer) {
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
export const Dialog = overlayOf(MantineModal);

export function Modal({ attrs: { className, ...attrs }, title, onClose, footer, children }: ModalProps) {
  const classNames = {
    root: "modal-wrapper",
    inner: "modal-wrapper",
    content: `ctx-card ${className}`,
    header: "overlay-header",
  };
  return (
    <MantineModal.Root
      {...pinnedOpen}
      onClose={onClose}
      classNames={classNames}
      removeScrollProps={{ className: "modal-wrapper" }}
    >
      <MantineModal.Content {...attrs}>
        <MantineModal.Header>
          <MantineModal.Title fw={600}>{title}</MantineModal.Title>
          <MantineModal.CloseButton aria-label={useWords().dismiss} />
        </MantineModal.Header>
        <MantineModal.Body className="ctx-body">{children}</MantineModal.Body>
        <div className="card-footer">{footer}</div>
      </MantineModal.Content>
    </MantineModal.Root>
  );
}
