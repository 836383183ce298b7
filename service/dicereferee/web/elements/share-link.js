import { Component, define } from "../parts/component.js";
import { drawing, element } from "../parts/dom.js";
import { referee } from "../parts/service.js";

const MARGIN = 4;
const THIS_DEVICE = /^(localhost|.*\.localhost|127\..*|0\.0\.0\.0|\[::1?\])$/;

/** Says so if links from this page will not open on other devices. */
export const travelWarning = () =>
  THIS_DEVICE.test(new URL(referee.url).hostname) &&
  element(
    "p",
    { class: "warning" },
    "These links open only on this computer. For other devices, start the server with ",
    element("code", {}, "make run HOST=0.0.0.0"),
    ", and play at the “Table” address that it prints.",
  );

/** @extends {Component<{label: string, link: string}>} */
class ShareLink extends Component {
  #copied = "";
  /** @type {{link: string, rows: string[]} | undefined} */
  #code;

  draw() {
    const { label, link } = this.props;
    const rows = this.#code?.link === link ? this.#code.rows : undefined;
    const toggle = async () => {
      this.#code = rows ? undefined : { link, ...(await referee.post("/qr-codes", { link })) };
    };
    return [
      element(
        "div",
        { class: "share" },
        element("label", {}, label, element("input", { readonly: true, value: link })),
        this.button(this.#copied === link ? "Copied" : "Copy", () => this.#copy(), {
          key: "copy",
          "aria-live": "polite",
        }),
        this.button("QR code", toggle, { "aria-expanded": String(Boolean(rows)) }),
      ),
      this.troubleLine(),
      rows && qrCode(rows),
    ];
  }

  async #copy() {
    this.querySelector("input")?.select();
    // A page on plain HTTP has no clipboard object, and an embedded one may be refused it.
    const copied = await navigator.clipboard?.writeText(this.props.link).then(
      () => true,
      () => false,
    );
    if (!copied && !document.execCommand("copy")) throw new Error("The link is selected: copy it yourself.");
    this.#copied = this.props.link;
  }
}

/** @param {string[]} rows */
function qrCode(rows) {
  const size = rows.length + 2 * MARGIN;
  const squares = rows.flatMap((line, y) => [...line].map((dark, x) => (dark === "1" ? `M${x} ${y}h1v1h-1z` : "")));
  const frame = { class: "qr", viewBox: `${-MARGIN} ${-MARGIN} ${size} ${size}`, role: "img" };
  return drawing("svg", { ...frame, "aria-label": "The link as a QR code" }, drawing("path", { d: squares.join("") }));
}

export const shareLink = define("dice-share-link", ShareLink);
