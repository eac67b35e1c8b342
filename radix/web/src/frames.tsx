import { Heading, Card as RadixCard } from "@radix-ui/themes";
import { type Attrs, CardContents, type CardProps, type ModalProps, type OverlayProps } from "ctxserve";

export function Card({ attrs, footer, ...card }: CardProps) {
  return (
    <RadixCard {...attrs}>
      <CardContents {...card} />
      {footer && <div className="card-footer">{footer}</div>}
    </RadixCard>
  );
}

// Dialog.Content always brings a portal and a focus trap, so this is its panel alone. It has no button in its corner.
function Panel({ attrs, title, footer, children }: Omit<OverlayProps, "side"> & { attrs: Attrs }) {
  return (
    <div {...attrs} className={`rt-BaseDialogContent rt-DialogContent rt-r-size-3 ctx-card ${attrs.className}`}>
      {title && <Heading as="h2">{title}</Heading>}
      <div className="ctx-body">{children}</div>
      {footer && <div className="card-footer">{footer}</div>}
    </div>
  );
}

function overlayOf(className: string) {
  return function Overlay(overlay: OverlayProps) {
    return (
      <Panel {...overlay} attrs={{ className, role: "dialog", "aria-modal": true, "aria-label": overlay.title }} />
    );
  };
}

/** Radix has no drawer. */
export const Drawer = overlayOf("overlay drawer");
export const Dialog = overlayOf("overlay");

export const Modal = (modal: ModalProps) => <Panel {...modal} />;
