import { Network } from "./network.ts";
import { unpackWeights } from "./packing.ts";
import { WEIGHTS } from "./weights.ts";

let network: Network | undefined;

/** The shipped network, unpacked when it is first needed. */
export function trainedNetwork(): Network {
  network ??= new Network(unpackWeights(WEIGHTS));
  return network;
}
