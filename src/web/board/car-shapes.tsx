import type { JSX } from 'preact';

// Each is drawn from above, facing along x, to fit a space 1.4 long and 1 wide.

export type CarShape = (props: { paint: string }) => JSX.Element;

const STOCK_BODY = 'M-.6-.33H.36Q.68-.31.68 0T.36.33H-.6Q-.67.33-.67.24V-.24Q-.67-.33-.6-.33Z';

export const StockCar: CarShape = ({ paint }) => (
  <>
    <path d={STOCK_BODY} transform="translate(.03 .06)" opacity="0.4" />
    <path d="M-.52-.38h.26v.76h-.26zM.2-.38h.26v.76H.2z" fill="#101114" />
    <path d={STOCK_BODY} fill={paint} stroke="#0c0e12" stroke-width="0.035" />
    <path d="M.36-.11H.66v.07H.36zM.36.04H.66v.07H.36z" fill="#fff" opacity="0.9" />
    <path d="M.18-.24L.34-.28Q.45 0 .34.28L.18.24ZM-.33-.23L-.47-.25Q-.52 0-.47.25L-.33.23Z" fill="#17202b" />
    <path d="M-.7-.32h.09v.64H-.7z" fill="#17181c" />
  </>
);

const FORMULA_BODY = 'M-.55-.12L-.3-.26H.02L.18-.11L.62-.05V.05L.18.11L.02.26H-.3L-.55.12Z';

export const FormulaCar: CarShape = ({ paint }) => (
  <>
    <rect x="-0.6" y="-0.27" width="1.26" height="0.66" rx="0.15" opacity="0.28" />
    <path d="M-.42-.3V.3M.33-.3V.3" stroke="#0c0e12" stroke-width="0.05" />
    <path
      d="M-.56-.39h.28v.18h-.28zM-.56.21h.28v.18h-.28zM.21-.37h.24v.15H.21zM.21.22h.24v.15H.21z"
      fill="#101114"
      stroke="#565b66"
      stroke-width="0.02"
    />
    <path
      d={`${FORMULA_BODY}M.52-.32h.13v.64H.52zM-.69-.27h.14v.54h-.14z`}
      fill={paint}
      stroke="#0c0e12"
      stroke-width="0.03"
    />
  </>
);
