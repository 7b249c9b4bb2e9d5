// Serves the double until it is stopped, and prints its address:
//   node test/store/kurrent-double/main.js [PORT]
import { KurrentDouble } from './index.js';

const double = await KurrentDouble.start({ port: Number(process.argv[2] ?? 0) });
console.log(double.address);
