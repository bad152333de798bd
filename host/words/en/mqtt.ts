// Brokers, invites and other hosts.
export const MQTT_EN = {
  'broker-address-long': "A broker's address has at most {most} characters.",
  'broker-address-bad': {
    terminal:
      "A broker's address looks like mqtt://host:1883. It may also start with mqtts://, ws:// or wss://.",
    site: 'A broker’s address looks like wss://broker.example:8884/mqtt.',
  },
  'broker-connected': 'Connected to the broker at {url}.',
  'broker-wrong-password': {
    cause: 'The broker at {url} refuses the user name or password.',
    terminal:
      'Correct them in the address, or in SOWLIGHT_MQTT_USERNAME and SOWLIGHT_MQTT_PASSWORD.',
  },
  'broker-wants-password': {
    cause: 'The broker at {url} wants a user name and password.',
    terminal: 'Give them in the address, or in SOWLIGHT_MQTT_USERNAME and SOWLIGHT_MQTT_PASSWORD.',
  },
  'broker-wants-certificate': {
    cause: 'The broker at {url} wants a client certificate.',
    terminal: 'Give it with --mqtt-cert FILE and --mqtt-key FILE.',
  },
  'broker-ends-handshake': {
    cause:
      'The broker at {url} breaks off the encrypted connection, most likely because it wants a client certificate.',
    terminal: 'Give it with --mqtt-cert FILE and --mqtt-key FILE.',
  },
  'unnamed-broker-wants-password': {
    cause: 'The broker at {url} wants a user name and password.',
    terminal:
      'Yours go only to a broker that you name yourself. If you trust this one, add --mqtt {url} and set SOWLIGHT_MQTT_USERNAME and SOWLIGHT_MQTT_PASSWORD.{encrypted, select, true {} other { That address is not encrypted, so others on the way could read them.}}',
  },
  'unnamed-broker-wants-certificate': {
    cause: 'The broker at {url} breaks off, most likely because it wants a client certificate.',
    terminal:
      'Yours goes only to a broker that you name yourself. If you trust this one, add --mqtt {url} and give --mqtt-cert FILE and --mqtt-key FILE.',
  },
  'certificate-withheld': {
    cause: 'The client certificate is not used, since only the invite names this broker.',
    terminal: 'If you trust it, add --mqtt {url}',
  },
  'client-certificate-refused':
    'The broker at {url} refuses the client certificate. Give one from an authority that it trusts.',
  'client-certificate-expired':
    "The broker at {url} says that the client certificate has expired. Renew it, or set the broker's clock.",
  'subscription-refused':
    'The broker at {url} refuses a subscription to {topics}. Let this account read there, or use another.',
  'subscription-granted': 'The broker at {url} now allows every subscription.',
  'broker-not-listening':
    'No connection to the broker at {url}: nothing listens there. Start the broker, or check the address.',
  'broker-no-such-host':
    'No connection to the broker at {url}: there is no such host. Check the address.',
  'broker-no-lookup':
    'No connection to the broker at {url}: its name cannot be looked up. Check the network.',
  'broker-certificate-misnamed':
    'No connection to the broker at {url}: its certificate is for another name. Use that name in the address.',
  'broker-certificate-expired':
    "No connection to the broker at {url}: its certificate has expired. Renew it, or set this computer's clock.",
  'broker-certificate-untrusted': {
    cause: 'No connection to the broker at {url}: its certificate is not trusted.',
    terminal: 'Give its authority with --mqtt-ca FILE.',
  },
  'broker-refuses-table': {
    cause: 'The broker at {url} turns this table away.',
    terminal: "If it is a class's, join with --class and the pupils' link, in place of --mqtt.",
  },
  'broker-silent': {
    terminal:
      'No connection to the broker at {url}: it has gone quiet or hung up. Check the network, and the protocol and port in the address.',
    site: 'No connection to the broker at {url}. Trying again… If this lasts, check the network{encrypted, select, true {, the address and the broker’s certificate} other { and the address}}.',
  },
  'bad-discovery-prefix':
    'A discovery prefix looks like homeassistant or home/discovery: at most {most} characters, with no + or #, no $ at its start and no / at either end.',
  'invite-incomplete': {
    cause: 'That is not a whole invite.',
    terminal: 'Copy all that follows "sowlight join" on the inviting host.',
  },
  'invite-unknown': 'That table does not know this invite. Ask for the present one.',
  'table-name-taken': {
    cause: 'Another host is using the table name "{name}" too.',
    terminal: 'Give one of them another with --table.',
    site: 'Use another broker, or wait until it has gone.',
  },
  'host-refuses': 'Refused.',

  'remote-needs-broker': {
    cause: 'A remote player needs a broker.',
    terminal: 'Add --mqtt URL, or --mqtt embedded.',
  },
  'flag-needs-broker': {
    terminal: '{flag} needs a broker. Add --mqtt URL, or --mqtt embedded.',
  },
  'prefix-needs-home-assistant': {
    terminal: '--discovery-prefix is for Home Assistant. Add --home-assistant.',
  },
  'remote-without-broker': {
    terminal: 'This game has a remote player, who can come back only if you add --mqtt.',
  },
  'flag-needs-encryption': {
    terminal: '{flag} needs an encrypted address: one with mqtts:// or wss://.',
  },
  'flag-takes-file': {
    terminal: "{flag} takes a file. Give the broker's address with --mqtt.",
  },
  'no-certificate': {
    terminal: "{path} holds no certificate. Give the authority's .crt or .pem file.",
  },
  'no-client-certificate': {
    terminal:
      '{path} holds no certificate. Give the client certificate as a .crt or .pem file in PEM format.',
  },
  'no-private-key': {
    terminal:
      '{path} holds no private key in PEM format. Give the key with --mqtt-key FILE, or the setting "mqtt key".',
  },
  'key-needs-certificate': {
    cause: 'A private key needs its certificate.',
    terminal: 'Give that with --mqtt-cert FILE, or the setting "mqtt cert".',
  },
  'password-needs-user': {
    cause: "A broker's password needs a user name.",
    terminal: 'Give it in the address, or in SOWLIGHT_MQTT_USERNAME.',
  },
  'waiting-for-table': {
    cause: 'Waiting for the table "{name}".',
    terminal: 'Ctrl-C gives up.',
  },
} as const;
