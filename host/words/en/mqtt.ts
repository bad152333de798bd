export const MQTT = {} as const;
