import { Card as AntCard, Drawer as AntDrawer, Modal as AntModal } from "antd";
import { renderCloseIcon } from "antd/es/modal/shared";
import { type CardProps, type ModalProps, type OverlayProps, useWords } from "ctxserve";
import { useId } from "react";

const parts = { body: "ctx-body" };

export function Card({ attrs, title, aside, footer, children }: CardProps) {
  return (
    <AntCard
      size="small"
      {...attrs}
      classNames={parts}
      title={title}
      extra={aside}
      actions={footer ? [footer] : undefined}
    >
      {children}
    </AntCard>
  );
}

// Drawer and Modal draw nothing on a server. These are their panels without the
// portal, which antd's own documentation uses; the lock file pins them.
const DrawerPanel = AntDrawer._InternalPanelDoNotUseOrYouWillBeFired;
const ModalPanel = AntModal._InternalPanelDoNotUseOrYouWillBeFired;

export function Drawer({ title, side, footer, children }: OverlayProps) {
  return (
    <div role="dialog" aria-label={title} className="overlay">
      <DrawerPanel placement={side} closable={false} title={title} footer={footer} classNames={parts}>
        {children}
      </DrawerPanel>
    </div>
  );
}

export function Dialog({ title, footer, children }: OverlayProps) {
  return (
    <ModalPanel closable={false} title={title} footer={footer ?? null} classNames={parts}>
      {children}
    </ModalPanel>
  );
}

const closeIcon = renderCloseIcon("ant-modal");

// The panel gives itself the role, and its name by ariaId. Without forceRender it would never draw its children again.
export function Modal({ attrs, title, onClose, footer, children }: ModalProps) {
  return (
    <ModalPanel
      className={attrs.className}
      ariaId={useId()}
      forceRender
      closable={{ "aria-label": useWords().dismiss, closeIcon }}
      onClose={onClose}
      title={title}
      footer={footer}
      classNames={parts}
    >
      {children}
    </ModalPanel>
  );
}
