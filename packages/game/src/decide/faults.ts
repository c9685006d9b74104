import { type Reason, type Refused, refuse } from "@briscola/protocol/terms";
import type { Fault } from "@briscola/rules";

/** The rules' faults and the protocol's reasons share their names and their parameters. */
export const refusalOf = ({ reason, ...params }: Fault): Refused =>
  (refuse as (reason: Reason, params: object) => Refused)(reason, params);
