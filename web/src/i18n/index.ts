export {
  formatChance,
  formatChips,
  formatList,
  formatNumber,
  formatPercent,
  formatSigned,
} from "./numbers";
export { rich, t } from "./translate";
