import { Button } from "@fluentui/react-button";
import { CardFooter, Card as FluentCard } from "@fluentui/react-card";
import {
  DialogActions,
  DialogBody,
  DialogContent,
  DialogTitle,
  useDialogSurface_unstable,
  useDialogSurfaceStyles_unstable,
} from "@fluentui/react-dialog";
import { DrawerBody, DrawerFooter, DrawerHeader, DrawerHeaderTitle, InlineDrawer } from "@fluentui/react-drawer";
import { type Attrs, CardContents, type CardProps, Icon, type ModalProps, type OverlayProps, useWords } from "ctxserve";
import type { ReactNode } from "react";

// With a click handler, a card would keep Tab from the controls inside it. With no role, it would be a group.
export function Card({ attrs, footer, ...card }: CardProps) {
  return (
    <FluentCard size="large" focusMode="off" {...attrs} role={attrs.role}>
      <CardContents {...card} />
      {footer && <CardFooter>{footer}</CardFooter>}
    </FluentCard>
  );
}

export function Drawer({ title, footer, children }: OverlayProps) {
  return (
    <InlineDrawer open surfaceMotion={null} role="dialog" aria-label={title}>
      {title && (
        <DrawerHeader>
          <DrawerHeaderTitle>{title}</DrawerHeaderTitle>
        </DrawerHeader>
      )}
      <DrawerBody className="ctx-body">{children}</DrawerBody>
      {footer && <DrawerFooter>{footer}</DrawerFooter>}
    </InlineDrawer>
  );
}

interface SurfaceProps extends Omit<OverlayProps, "side"> {
  attrs: Attrs;
  /** The button in the corner. */
  action?: ReactNode;
}

/** A DialogSurface without its portal, which the server cannot draw, or its backdrop and its hold on the focus. */
function Surface({ attrs, title, action, footer, children }: SurfaceProps) {
  const { root } = useDialogSurfaceStyles_unstable(useDialogSurface_unstable({ className: attrs.className }, null));
  return (
    <div {...attrs} className={root.className}>
      <DialogBody>
        {title && <DialogTitle action={action ? { children: action } : undefined}>{title}</DialogTitle>}
        <DialogContent className="ctx-body">{children}</DialogContent>
        {footer && <DialogActions fluid>{footer}</DialogActions>}
      </DialogBody>
    </div>
  );
}

export function Dialog(overlay: OverlayProps) {
  return <Surface {...overlay} attrs={{ role: "dialog", "aria-label": overlay.title }} />;
}

export function Modal({ onClose, ...modal }: ModalProps) {
  const { dismiss } = useWords();
  const icon = <Icon name="x" size="18px" />;
  const action = <Button appearance="subtle" size="small" aria-label={dismiss} icon={icon} onClick={onClose} />;
  return <Surface {...modal} action={action} />;
}
