/** Fits weights to choices by softmax regression. A won or lost position is a choice between two outcomes. */
import type { Random } from "../../runtime/java/util/random.ts";

/** A sum of weights, as pairs of an index and a factor. */
export type Terms = Int16Array;

/** Some options, and the share of the time that each should be chosen. */
export interface Example {
  readonly options: readonly Terms[];
  readonly shares: readonly number[];
}

const EPOCHS = 12;
const RATE = 0.03;
/** Pulls the weights towards zero, so that a rare pair of shapes is rated like its two shapes alone. */
const DECAY = 2;

/** The weights under which the examples are likeliest, by AdaGrad, and their mean cross-entropy. */
export function fitWeights(
  examples: readonly Example[],
  count: number,
  random: Random,
): { weights: Float64Array; loss: number } {
  const weights = new Float64Array(count);
  const gradient = new Float64Array(count);
  const travelled = new Float64Array(count).fill(0.1);
  let loss = 0;
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    loss = 0;
    for (let n = 0; n < examples.length; n++) {
      const { options, shares } = examples[random.nextInt(examples.length)];
      const sums = options.map((terms) => sumOf(terms, weights));
      const most = Math.max(...sums);
      const logTotal = most + Math.log(sums.reduce((total, sum) => total + Math.exp(sum - most), 0));
      options.forEach((terms, option) => {
        const error = Math.exp(sums[option] - logTotal) - shares[option];
        loss += (shares[option] * (logTotal - sums[option])) / examples.length;
        for (let i = 0; i < terms.length; i += 2) gradient[terms[i]] += error * terms[i + 1];
      });
      for (let i = 0; i < count; i++) {
        const slope = gradient[i] + (DECAY * weights[i]) / examples.length;
        travelled[i] += slope * slope;
        weights[i] -= (RATE * slope) / Math.sqrt(travelled[i]);
        gradient[i] = 0;
      }
    }
  }
  return { weights, loss };
}

function sumOf(terms: Terms, weights: Float64Array): number {
  let sum = 0;
  for (let i = 0; i < terms.length; i += 2) sum += weights[terms[i]] * terms[i + 1];
  return sum;
}
