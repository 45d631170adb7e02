export {
  formatChance,
  formatChips,
  formatList,
  formatNumber,
  formatPercent,
  formatSigned,
  formatWhen,
} from "./numbers";
export { rich, t } from "./translate";
