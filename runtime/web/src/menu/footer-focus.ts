// The focus and the keys of a confirmation's footer, in both engines.

const buttons = () => [...document.querySelectorAll<HTMLElement>(".ctx-confirm button")];

export const isFocusInFooter = () => Boolean(document.activeElement?.closest(".ctx-confirm"));

/** The cancel button comes first. */
export const focusCancelButton = () => buttons()[0]?.focus({ preventScroll: true });

/** Returns true if the footer, which has the focus, took the key. */
export function handleFooterKey(event: KeyboardEvent): boolean {
  switch (event.key) {
    case "ArrowLeft":
    case "ArrowRight":
    case "Tab":
      buttons()
        .find((button) => button !== document.activeElement)
        ?.focus();
      return true;
    case "Enter":
    case " ":
      // A key held down from choosing the item must not answer its question too.
      if (!event.repeat)
        buttons()
          .find((button) => button === document.activeElement)
          ?.click();
      return true;
    default:
      return false;
  }
}
