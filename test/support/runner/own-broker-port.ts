// Test files run side by side, so each has a port of its own in place of the local broker's 1883.
import { freePort } from '../mqtt/mosquitto.ts';

process.env.SOWLIGHT_MQTT_PORT = String(await freePort());
