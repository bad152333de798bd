// The solver's second thread. On Linux it has the priority of the thread that started it.
import {
  type MessagePort,
  parentPort,
  receiveMessageOnPort,
  workerData,
} from 'node:worker_threads';
import { assist } from '../../opponent/solver/assist.ts';

assist(workerData, () => receiveMessageOnPort(parentPort as MessagePort)?.message);
