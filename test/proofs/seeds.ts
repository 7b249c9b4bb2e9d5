export const SEEDS = Array.from({ length: Number(process.env.PROPERTY_RUNS ?? 8) }, (_, index) => index + 1);
